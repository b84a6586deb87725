import { afterAnswers } from "./questions.js";

afterAnswers.push((shown) => shown.explanation);
