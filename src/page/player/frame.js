// Tells a host page how tall this one is, in the message that Canvas listens for.
let reported = 0;

new ResizeObserver(([{ contentRect }]) => {
	const height = Math.ceil(contentRect.height);
	if (parent === window || height === reported) return;
	reported = height;
	parent.postMessage(JSON.stringify({ subject: "lti.frameResize", height }), "*");
}).observe(document.documentElement);
