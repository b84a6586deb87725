// Page Down belongs to a presenter's clicker, so the odds have a button that leads to them.
import { $ } from "../player/page.js";

$("#to-odds").onclick = () => scrollBy(0, $("#odds").getBoundingClientRect().top);
