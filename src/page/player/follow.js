// On a board too large to see at once, keeps the cursor's move in view.
import { squares } from "./board.js";
import { play, standing, views } from "./cursor.js";
import { $, keepInView } from "./page.js";

views.push(() => keepInView($("#window"), squares[play.moves[play.step - 1]?.to ?? standing().positions[play.first]]));

// The arrow keys scroll the window for one who tabs to it, and step through the moves after a click on it.
$("#window").onclick = () => $("#window").blur();
