/** Only a faultless record rounds to 100. @type {(right: number, all: number) => number} */
export const gradeOf = (right, all) => (right === all ? 100 : Math.min(Math.round((100 * right) / all), 99));
