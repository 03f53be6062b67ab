// The pieces that views are built from. Strings only ever become text nodes.

const PAGE_SIZE = 25;
const CONTEXT = 80; // characters kept on each side of a difference

/** An element, such as h("a.badge", { href }, "text"). Empty children are left out. */
function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const number = (n) => n.toLocaleString("en");
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const joined = (nodes, separator) => nodes.map((node, index) => [index && separator, node]);
const badge = (tone, text) => h(`span.badge.${tone}`, text);
const row = (label, ...content) => [h("dt", label), h("dd", content)];

function address(place) {
  const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value));
  return `#${query}`.replaceAll("%2F", "/");
}

function clauseLinks(spec) {
  const links = spec.map((id) => {
    const { label, link } = clauses.get(id);
    return link ? h("a", { href: link, rel: "noreferrer" }, label) : label;
  });
  return joined(links, ", ");
}

/** `text`, with the stretch in which it differs from `other` marked, even if that is empty. */
function marked(text, other) {
  const [a, b] = [[...text], [...other]];
  const shortest = Math.min(a.length, b.length);
  let [start, tail] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (tail < shortest - start && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const end = a.length - tail;
  return [
    start > CONTEXT && "…",
    a.slice(Math.max(start - CONTEXT, 0), start).join(""),
    h("mark", a.slice(start, end).join("")),
    a.slice(end, end + CONTEXT).join(""),
    tail > CONTEXT && "…",
  ];
}

/** An answer's fields. Those that differ from the same field of `other` are marked. */
function answer(fields, other = []) {
  const others = new Map(other);
  const isWording = (text) => /^[a-z ]+(:|,|$)/.test(text); // "rejected: ...", or a boolean
  const parts = fields.map(([name, text]) => {
    const against = others.get(name) ?? text;
    const canMark = against !== text && (name || !(isWording(text) || isWording(against)));
    const content = canMark ? marked(text, against) : text;
    return h("span.field", name && h("span.muted", `${name}: `), content);
  });
  return h("code.answer", joined(parts, " "));
}

const inputRows = ({ keys, values }) => keys.map((key, i) => row(key, answer([["", values[i]]])));

/** Input and expected answer and, given a run, what that answered. */
function caseRows(testCase, run) {
  const result = run && resultOf(run, testCase);
  const wrong = result?.cause && result.answer;
  return h(
    "dl",
    inputRows(testCase),
    row("expected", h("div.expected", answer(testCase.expected, wrong || []))),
    result?.answer && row("actual", answer(result.answer, wrong ? testCase.expected : [])),
  );
}

function outcomeBadges({ outcome, tone, accepted, known, orderDependent }) {
  return [
    badge(tone, tone === "should" ? "fail (should)" : outcome),
    accepted && badge("none", "permitted"),
    known && badge("none", "in the baseline"),
    orderDependent && badge("should", "order-dependent"),
  ];
}

function whyNotRun({ run }, testCase) {
  return run.ops.includes(testCase.op)
    ? "Outside the adapter's limits, which the overview lists."
    : `The adapter does not claim ${testCase.op}.`;
}

function answerRow(results, testCase) {
  const [first] = results;
  const causeLink = { href: address({ run: first.run.slug, cause: first.cause?.name }) };
  // Any rejection passes, so the expected error's code is not what the implementation said.
  const isRejection = testCase.expected[0][1].startsWith("rejected");
  const agreed = isRejection ? [["", "rejected"]] : testCase.expected;
  const said =
    first.outcome === "not run"
      ? h("span.muted", whyNotRun(first, testCase))
      : answer(first.answer ?? agreed, first.cause ? testCase.expected : []);
  const names = results.map(({ run }) => h("span.name", { title: run.title }, run.slug));
  return h(
    "tr",
    h("td", outcomeBadges(first)),
    h("th", { scope: "row" }, joined(names, ", ")),
    h(
      "td",
      said,
      first.cause && h("div.remark", h("a", causeLink, first.cause.name)),
      first.accepted && h("div.remark", first.accepted),
      first.stderr && h("pre.remark", first.stderr),
    ),
  );
}

/** Every implementation's answer under the expected one. Those that answer alike share a row. */
function answersTable(testCase) {
  const groups = new Map();
  for (const result of runs.map((run) => resultOf(run, testCase))) {
    const { outcome, answer, cause, stderr, orderDependent } = result;
    const reason = outcome === "not run" && whyNotRun(result, testCase);
    const key = JSON.stringify([outcome, answer, cause?.name, stderr, orderDependent, reason]);
    groups.set(key, [...(groups.get(key) ?? []), result]);
  }
  const order = ["pass", "fail", "should", "skip", "none"];
  const rank = ([first]) => order.indexOf(first.tone) + (first.accepted ? 0.5 : 0);
  const sorted = [...groups.values()].sort((a, b) => rank(a) - rank(b) || b.length - a.length);
  const expected = h(
    "tr.oracle",
    h("td", badge("none", "expected")),
    h("th", { scope: "row" }, "the reference"),
    h("td", answer(testCase.expected)),
  );
  return h("table.answers", h("tbody", expected, sorted.map((rs) => answerRow(rs, testCase))));
}

function tally(testCase) {
  const results = runs.map((run) => resultOf(run, testCase));
  const dots = results.map((r) => h(`i.${r.tone}`, { title: `${r.run.title}: ${r.outcome}` }));
  const counts = Object.values(OUTCOMES).flatMap((outcome) => {
    const n = results.filter((result) => result.outcome === outcome).length;
    return n ? `${n} ${outcome}` : [];
  });
  return [h("span.dots", dots), h("span", counts.join(", "))];
}

function caseCard(testCase, run) {
  const subject = run ?? (runs.length === 1 ? runs[0] : undefined);
  const everyAnswer = runs.length > 1 && h("details", h("summary", tally(testCase)));
  if (everyAnswer) {
    const fill = () => everyAnswer.append(answersTable(testCase));
    everyAnswer.addEventListener("toggle", fill, { once: true });
  }
  return h(
    "article.card.case",
    h(
      "h3",
      h("a.stop", { href: address({ case: testCase.id }) }, testCase.id),
      subject && outcomeBadges(resultOf(subject, testCase)),
      h("span.aside", clauseLinks(testCase.spec)),
    ),
    caseRows(testCase, subject),
    everyAnswer,
  );
}

/** Cards for `items`, a page at a time. */
function paged(items, card) {
  const list = h("div");
  const more = h("button.stop", { type: "button" });
  const extend = () => {
    const shown = list.childElementCount;
    list.append(...items.slice(shown, shown + PAGE_SIZE * (shown ? 4 : 1)).map(card));
    more.hidden = list.childElementCount === items.length;
    more.textContent = `Show more (${number(items.length - list.childElementCount)} left)`;
    return list.children[shown];
  };
  more.onclick = () => extend().querySelector(".stop").focus();
  extend();
  return [list, more];
}

function findingBadges({ cause, cases, tone, known }) {
  return [
    badge(tone, count(cases.length, "case") + (tone === "should" ? " at should" : "")),
    !cause.explained && badge("none", "unexplained"),
    known && badge("none", `${number(known)} in the baseline`),
  ];
}

function causeCard(finding, run, area) {
  const { cause } = finding;
  return h(
    "article.card.cause",
    h(
      "h3",
      h("a.stop", { href: address({ run: run.slug, area, cause: cause.name }) }, cause.name),
      findingBadges(finding),
      h("span.aside", clauseLinks(cause.spec)),
    ),
    h("p", cause.advice),
    caseRows(finding.cases[0], run),
  );
}
