// In a frame: tells the host how tall this page is, in the message that Canvas listens for, and leads to the rules.
import { $ } from "./page.js";

let reported = 0;

new ResizeObserver(([{ contentRect }]) => {
	const height = Math.ceil(contentRect.height);
	if (parent === window || height === reported) return;
	reported = height;
	parent.postMessage(JSON.stringify({ subject: "lti.frameResize", height }), "*");
}).observe(document.documentElement);

// An anchor would lead to the host page from a frame with no address.
$("#to-rules").onclick = () => scrollBy(0, $("#rules").getBoundingClientRect().top);
