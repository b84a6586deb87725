import { whenTimeIsUp } from "../quiz/timer.js";
import { sound } from "./sounds.js";

whenTimeIsUp.push(() => sound("timeUp"));
