// In a course, the games that the browser keeps belong to one pupil's attempt.
import { owners } from "../kept/storage.js";
import { attemptKey } from "./pupil.js";

owners.push(attemptKey);
