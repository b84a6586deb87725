// Without practice, playing every scenario is full marks, since Moodle grades no score as 0.
import { assignScenarios, progress } from "./scenarios.js";

assignScenarios(() => (progress.every(({ isPlayed }) => isPlayed) ? 100 : undefined));
