// Where the course cannot be reached, she can keep her work in the browser and hand it in herself.
import { handers, showResult } from "../homework/hand-in.js";
import { showOwnProgress } from "../homework/sign-in.js";
import { $ } from "../player/page.js";
import { visit } from "./pupil.js";
import { whenStandingShown } from "./report.js";

function offerOwnWay() {
	$("#sign-in").hidden = Boolean(visit) || !$("#sign-out").hidden;
	showOwnProgress();
	showResult();
}

handers.push(() => {
	if (!visit?.copy.isInDoubt) return;
	return { name: visit.session.peek("core.student_name") || visit.id, attempt: Number.parseInt(visit.copy.token, 36) };
});
whenStandingShown.push(offerOwnWay);
offerOwnWay();
