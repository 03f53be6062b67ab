// The data that data.py wrote, and search over it. The scripts are joined into one module.

const data = JSON.parse(document.getElementById("data").textContent);
const { pool, runs } = data;
const clauses = new Map(data.clauses.map(([id, label, link]) => [id, { label, link }]));
const cases = data.cases.map(([id, shared, values, expected, permitted], place) => {
  const [op, level, spec, why, keys] = pool[shared];
  const answers = { expected: pool[expected], permitted: pool[permitted] };
  return { place, id, op, area: data.areas[op], level, spec, why, keys, values, ...answers };
});
const OUTCOMES = { p: "pass", f: "fail", c: "crash", t: "timeout", s: "skip", "-": "not run" };
const SEVERITIES = ["crash", "timeout", "fail", "skip", "should"];

/** What one implementation did with one case. `tone` is the class that colours it. */
function resultOf(run, testCase) {
  const outcome = OUTCOMES[run.outcomes[testCase.place]];
  const detail = run.details[testCase.place] ?? {};
  const isAdvisory = outcome === "fail" && testCase.level === "should";
  const tones = { pass: "pass", skip: "skip", "not run": "none" };
  return {
    ...detail,
    run,
    outcome,
    tone: isAdvisory ? "should" : (tones[outcome] ?? "fail"),
    answer: pool[detail.answer],
    stderr: pool[detail.stderr],
    cause: run.causes[detail.cause],
  };
}

function casesRun(run, area) {
  return cases.filter((c) => run.outcomes[c.place] !== "-" && (!area || c.area === area));
}

/** Each cause with its cases, the example first. The worst in this area is on top. */
function findingsOf(run, area) {
  const found = run.causes.map((cause) => ({ cause, cases: [] }));
  for (const testCase of casesRun(run, area)) {
    const finding = found[run.details[testCase.place]?.cause];
    if (finding?.cause.example === testCase.place) finding.cases.unshift(testCase);
    else finding?.cases.push(testCase);
  }
  for (const finding of found) {
    const results = finding.cases.map((testCase) => resultOf(run, testCase));
    finding.tone = results.find((result) => result.tone !== "should")?.tone ?? "should";
    finding.known = results.filter((result) => result.known).length;
  }
  const rank = ({ tone, known, cases }) => {
    const severity = SEVERITIES.indexOf(tone === "should" ? tone : resultOf(run, cases[0]).outcome);
    return severity + (known === cases.length ? SEVERITIES.length : 0);
  };
  return found
    .filter((finding) => finding.cases.length)
    .sort((a, b) => rank(a) - rank(b) || b.cases.length - a.cases.length);
}

/** A shown value with its escapes undone, so that an input is found as it is typed too. */
function unescaped(shown) {
  const short = { t: "\t", n: "\n", r: "\r" };
  return shown.replace(/\\(u[0-9a-f]{4}|U[0-9a-f]{8}|.)/g, (_, escape) =>
    escape.length > 1
      ? String.fromCodePoint(parseInt(escape.slice(1), 16))
      : (short[escape] ?? escape),
  );
}

let searchIndex;

function searchEntry(testCase) {
  const inputs = testCase.values.map((value) => value.replace(/^"(.*)"$/, "$1"));
  const literals = [...new Set([testCase.id, ...inputs, ...inputs.map(unescaped)])];
  const cited = testCase.spec.flatMap((id) => [id, clauses.get(id).label, clauses.get(id).link]);
  const causes = runs.map((run) => run.causes[run.details[testCase.place]?.cause]?.name);
  const literal = literals.join("\n").toLowerCase();
  const text = [literal, testCase.op, ...cited, ...causes, testCase.why].join("\n").toLowerCase();
  return { testCase, literals, literal, text };
}

/** An id or input that is the query, then one that holds it, then any case with all its words. */
function search(query) {
  searchIndex ??= cases.map(searchEntry);
  const phrase = query.toLowerCase();
  const words = phrase.replace(/,? section /, " ").split(" ").filter(Boolean);
  const tiers = [[], [], [], []];
  for (const { testCase, literals, literal, text } of searchIndex) {
    if (literals.includes(query)) tiers[0].push(testCase);
    else if (literal.includes(phrase)) tiers[1].push(testCase);
    else if (text.includes(phrase) && words.length) tiers[2].push(testCase);
    else if (words.length && words.every((word) => text.includes(word))) tiers[3].push(testCase);
  }
  return tiers.flat();
}
