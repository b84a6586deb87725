// Homework that needs no course. Nothing can be played, kept or linked to until she has given her name.
import { owners } from "../kept/storage.js";
import { game } from "../live/game.js";
import { holds } from "../player/cursor.js";
import { linkForms } from "../player/links.js";
import { $ } from "../player/page.js";

document.body.classList.add("unsigned", "alone");
$("#sign-in").hidden = false;
owners.push(() => "");
holds.push(() => document.body.matches(".unsigned"));
// An address outlives a change of pupil.
linkForms.unshift({ read: () => game, write: () => "" });
