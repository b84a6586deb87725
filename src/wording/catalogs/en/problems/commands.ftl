## What only the command line says. It speaks English alone, so no other language has this file.
