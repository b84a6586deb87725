import { seatPupil } from "../homework/seat.js";
import { visit } from "./pupil.js";

// A course writes "Rossi, Mia".
seatPupil(visit?.session.peek("core.student_name").split(",").at(-1)?.trim() ?? "");
