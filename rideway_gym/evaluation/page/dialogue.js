// The chat of one episode, with each tool call folded together with its result.
function dialogue(messages, callKinds = []) {
  const results = new Map(messages.map((message) => [message.tool_call_id, message.content]));
  const kinds = callKinds.values();
  const fold = (summary, ...texts) => html("details", {}, html("summary", {}, summary), texts.map((t) => html("pre", {}, t)));
  const parts = messages.flatMap((message) => {
    if (message.role === "tool") return [];
    if (!message.tool_calls) return html("div", { class: `bubble ${message.role}` }, message.content || "(nothing)");
    const calls = message.tool_calls.map(({ id, function: call }) => {
      const kind = kinds.next().value ?? "needed";
      const label = kind === "needed" ? "" : html("span", { class: kind === "verifying" ? "" : "bad" }, ` · ${kind}`);
      return fold([call.name, label], call.arguments, results.get(id) ?? "");
    });
    return message.content ? [fold("words beside the calls, not heard", message.content), ...calls] : calls;
  });
  return html("div", { lang: "zh" }, parts);
}
