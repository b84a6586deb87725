// The scenarios, each made by its rolls or by what it should show.
/** @import { ScenarioView } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */
import { $, all, element, field, fromTemplate, showEach, showOptions, showText } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { edit, editAsTyped, editWhenDone, originOf, session, showValue } from "../session/session.js";

/**
 * A closed menu reports each option that the keys pass over, so there it waits for Enter.
 * @param {HTMLInputElement} menu
 * @param {(value: string) => void} act
 */
function whenChosen(menu, act) {
	let isBrowsing = false;
	menu.onchange = () => {
		if (isBrowsing || !menu.value) return;
		act(menu.value);
		menu.value = "";
	};
	menu.onkeydown = (event) => {
		isBrowsing = event.key !== "Enter";
		setTimeout(() => {
			isBrowsing = false;
		});
		if (isBrowsing || !menu.value) return;
		event.preventDefault();
		menu.dispatchEvent(new Event("change"));
	};
	menu.onblur = () => {
		menu.value = "";
	};
}

/** @param {number} index */
function scenarioCard(index) {
	const card = fromTemplate("#scenario");
	card.dataset.place = `scenario-${index}`;
	const [name, note, rolls, first, events] = [".name", ".note", ".rolls", ".first", ".events"].map((part) =>
		field(part, card),
	);
	for (const [key, input] of Object.entries({ name, note })) {
		editAsTyped(input, () => ({ kind: "set", path: `scenarios.${card.dataset.id}.${key}`, value: input.value }));
	}
	editWhenDone(rolls, () => ({ kind: "scenario", index, part: "rolls", value: rolls.value }));
	editWhenDone(first, () => ({ kind: "scenario", index, part: "first", value: Number(first.value) }));
	whenChosen(events, (event) => edit({ kind: "scenario", index, part: "show", value: event }, originOf(card)));
	$(".remove", card).onclick = () => {
		card.removeAttribute("open");
		$("#add-scenario").focus();
		edit({ kind: "remove-scenarios", indices: [index] }, { place: "lessons" });
	};
	return card;
}

/**
 * @param {HTMLElement} card
 * @param {string[]} shows
 * @param {number} index
 */
function showEvents(card, shows, index) {
	const make = () => element("button");
	showEach($(".shows", card), shows, make, (chip, event, position) => {
		const label = vocabulary.events.find(({ value }) => value === event)?.label ?? event;
		showText(chip, label);
		chip.ariaLabel = say("editor-scenario-show-less", { event: label });
		chip.onclick = () => {
			$(".events", card).focus();
			edit({ kind: "scenario", index, part: "unshow", value: position }, originOf(card));
		};
	});
	showOptions($(".events", card), [{ value: "", label: say("editor-scenario-show-more") }, ...vocabulary.events]);
}

/**
 * @param {HTMLElement} card
 * @param {ScenarioView} scenario
 * @param {number} index
 * @param {string[]} players
 */
function showStaging(card, { first, start }, index, players) {
	const seats = players.map((label, seat) => ({ value: `${seat}`, label }));
	showOptions($(".first", card), seats);
	showValue(field(".first", card), first);
	const make = (/** @type {number} */ seat) => {
		const label = fromTemplate("#start-field");
		const input = field("input", label);
		editWhenDone(input, () => ({ kind: "scenario", index, part: "start", value: [seat, input.value] }));
		return label;
	};
	showEach($(".starts", card), players, make, (label, name, seat) => {
		showText($("span", label), name);
		showValue(field("input", label), start[seat]);
	});
}

/** @param {View} view */
export function showScenarios({ scenarios, file: { players, rules }, warnings }) {
	const rollsLabel = say(rules.dice_per_roll === 1 ? "editor-scenario-rolls" : "editor-scenario-pairs");
	showEach($("#scenarios"), scenarios, scenarioCard, (card, scenario, index) => {
		const isWarned = warnings.some(({ place }) => place === card.dataset.place);
		card.dataset.id = scenario.id;
		card.classList.toggle("warned", isWarned);
		showText($("bdi", card), scenario.name);
		showText($(".rolls-label", card), rollsLabel);
		showValue(field(".name", card), scenario.name);
		showValue(field(".note", card), scenario.note);
		showValue(field(".rolls", card), scenario.rolls);
		showEvents(card, scenario.shows, index);
		showStaging(card, scenario, index, players);
		const make = () => element("li");
		showEach($(".moves", card), scenario.moves, make, (item, { text, shows }) => {
			if (item.textContent !== `${text} ${shows}`) item.replaceChildren(`${text} `, element("small", shows));
		});
	});
}

$("#add-scenario").onclick = async () => {
	if (!(await edit({ kind: "add-scenario" }, { place: "lessons" }))) return;
	const card = all(".scenario")[(session.view?.scenarios.length ?? 0) - 1];
	card.setAttribute("open", "");
	$("summary", card).focus();
	card.scrollIntoView({ block: "nearest" });
};

$("#repair").onclick = () => {
	$("#canvas").focus({ preventScroll: true });
	edit({ kind: "repair" }, { place: "board" });
};
