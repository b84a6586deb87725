// On a board too large to see at once, keeps the cursor's move in view.

import { play, standing, views } from "../player/cursor.js";
import { $, keepInView } from "../player/page.js";
import { squares } from "./board.js";

views.push(() => keepInView($("#window"), squares[play.moves[play.step - 1]?.to ?? standing().positions[play.first]]));

// The arrow keys scroll the window for one who tabs to it, and step through the moves after a click on it.
$("#window").onclick = () => $("#window").blur();
