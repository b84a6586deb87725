// With a real die, Roll only opens the round. The teams that were right throw afterwards, one by one.
import { game } from "../live/game.js";
import { askForThrow, blindRolls } from "../live/own-die.js";
import { throwers } from "./rounds.js";

blindRolls.push(() => !game.moves.at(-1)?.stage);
throwers.push(askForThrow);
