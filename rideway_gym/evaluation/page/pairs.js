const CHOICES = ["A", "tie", "B"];
const FIGURES = ["tool_calls", "turns", "excess_tool_calls", "excess_turns"];
const key = (pair) => `rideway-vote-${pair.id}`;
const voteOn = (pair) => localStorage.getItem(key(pair));
let position = Math.max(0, data.pairs.findIndex((pair) => !voteOn(pair)));

function show(next) {
  position = Math.min(Math.max(next, 0), data.pairs.length - 1);
  const pair = data.pairs[position];
  byId("sides").replaceChildren(...pair.sides.map((side, index) =>
    html("section", {}, html("h2", {}, "AB"[index]), dialogue(side.messages))));
  for (const choice of CHOICES) byId(choice).setAttribute("aria-pressed", voteOn(pair) === choice);
  byId("progress").textContent = `Pair ${position + 1} of ${data.pairs.length}, ${data.pairs.filter(voteOn).length} voted`;
  scrollTo(0, 0);
}

function vote(choice) {
  localStorage.setItem(key(data.pairs[position]), choice);
  show(position + 1);
}

// A spreadsheet would run a cell that starts like a formula, and turn an id such as 12e4 into a number.
const cell = (text) => `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

function save() {
  const head = ["pair_id", "task_id", ...["a", "b"].flatMap((side) => FIGURES.map((name) => `${side}_${name}`)), "vote"];
  const rows = data.pairs.filter(voteOn).map((pair) =>
    [`pair-${pair.id}`, cell(pair.sides[0].task), ...pair.sides.flatMap((side) => side.figures), voteOn(pair)]);
  const file = new Blob(["\ufeff", ...[head, ...rows].map((row) => `${row.join(",")}\r\n`)], { type: "text/csv" });
  html("a", { href: URL.createObjectURL(file), download: "votes.csv" }).click();
}

for (const choice of CHOICES) byId(choice).addEventListener("click", () => vote(choice));
byId("back").addEventListener("click", () => show(position - 1));
byId("skip").addEventListener("click", () => show(position + 1));
byId("save").addEventListener("click", save);
addEventListener("keydown", (event) => {
  const choice = CHOICES[event.key - 1];
  if (choice && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) vote(choice);
});
show(position);
