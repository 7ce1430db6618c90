"""Finds the controls that send actions, and presses any of them as a person would."""

import json

# One control for each way of sending a kind of action: the same fields, with the same switches.
_FIND = """(kinds) => {
  const found = new Map();
  [...document.querySelectorAll("[data-act]")].forEach((control, index) => {
    const { type, choice, mark, ...fields } = JSON.parse(control.dataset.act);
    const shape = Object.entries(fields).map(([name, value]) => [name, value === true]);
    const key = JSON.stringify([type, choice, mark, shape, control.localName, fields.seconds]);
    if (kinds.includes(type) && !found.has(key)) found.set(key, [type, index]);
  });
  return [...found.values()];
}"""

# Unfolds its way to the control, and fills in what a form needs, each list with another choice.
_PREPARE = """(control) => {
  for (let fold = control; (fold = fold.parentElement?.closest("details")); ) fold.open = true;
  document.querySelector(`#tabs [href="#${control.closest(".pane")?.id}"]`)?.click();
  const nextMonth = `${new Date(Date.now() + 30 * 864e5).toISOString().slice(0, 10)}T19:00`;
  const fields = [...(control.elements ?? [])];
  const set = (field, change) => {
    Object.assign(field, change);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  fields.filter((field) => field.matches("select[required]")).forEach((select) => {
    const selectedIndex = ["other", "former"].includes(select.name) ? 2 : 1;
    if (!select.value) set(select, { selectedIndex });
  });
  for (const field of fields.filter((each) => each.matches("input[required], [name^=rolls]"))) {
    const usual = { number: 1, "datetime-local": nextMonth, url: window.hookAddress };
    const value = usual[field.inputMode] ?? usual[field.type] ?? "Hazel";
    if (!field.value) set(field, { value });
  }
  const captains = fields.filter((field) => field.name.startsWith("captains/"));
  captains.forEach((select, n) => set(select, { selectedIndex: n + 1 }));
  const dealt = fields.filter((field) => field.name.startsWith("cards/"));
  const counts = dealt.map((field) => field.value);
  for (const field of dealt) set(field, { value: counts.pop() });
  control.querySelector("[name=army][type=radio], [name='armies[]']")?.click();
  const victors = [...control.querySelectorAll("[name=by]")];
  if (!victors.some((each) => each.checked)) victors[1]?.click();
}"""

# In the page, because a browser that Playwright intercepts keeps nothing in its cache.
_HOLD = """{
  const send = window.fetch;
  window.held = [];
  window.fetch = async (url, options) => {
    if (!url.endsWith("/act")) return send(url, options);
    sessionStorage.sent = JSON.stringify([...JSON.parse(sessionStorage.sent), options.body]);
    await new Promise((release) => window.held.push(release));
    return send(url, { ...options, signal: null });
  };
}"""


def controls(page, kinds):
    """Each one's kind of action, and its place among the page's controls."""
    return page.evaluate(_FIND, list(kinds))


def aim(page, index):
    """Fills the control in, and gives the point at which to press it."""
    control = page.locator("[data-act]").nth(index)
    control.evaluate(_PREPARE)
    return _middle(_button_of(control))


class Presser:
    """A browser whose actions are held until `release`."""

    def __init__(self, page, hook_address=""):
        self.page = page
        page.add_init_script(f"window.hookAddress = {json.dumps(hook_address)}")
        page.add_init_script(_HOLD)

    @property
    def sent(self):
        return json.loads(self.page.evaluate("sessionStorage.sent"))

    def press(self, index):
        """Gives the point that was pressed last, or None if it was a list or a field."""
        self.page.evaluate("sessionStorage.sent = '[]'")
        control = self.page.locator("[data-act]").nth(index)
        control.evaluate(_PREPARE)
        point = self._use(control)
        self.page.wait_for_function("() => window.held.length")
        return point

    def _use(self, control):
        if control.get_attribute("data-send-on-change") is not None:
            _change(control.locator("select, input").first)
            return None
        point = _click(_button_of(control))
        if (dialog := self.page.get_by_role("dialog")).is_visible():
            point = _click(dialog.get_by_role("button", name="Yes"))
        return point

    def release(self):
        """Lets the action go, and gives the status of its answer."""
        with self.page.expect_response("**/act") as answer:
            self.page.evaluate("window.held.pop()()")
        return answer.value.status

    def second_tap(self, point):
        """The second half of a double tap, on a server that has answered the first already."""
        self.page.wait_for_function("() => !document.querySelector('[aria-busy], [data-settling]')")
        self.page.mouse.move(*point)
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)
        return self.page.locator("[aria-busy], dialog[open]").count()


def _button_of(control):
    is_form = control.evaluate("(control) => control.localName === 'form'")
    return control.locator("button:not([type=button])").first if is_form else control


def _middle(button):
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _click(button):
    point = _middle(button)
    button.click()
    return point


def _change(field):
    if field.evaluate("(field) => field.localName === 'select'"):
        field.select_option(
            index=field.evaluate("(list) => (list.selectedIndex + 1) % list.length")
        )
    elif field.get_attribute("type") == "checkbox":
        field.click()
    else:
        field.fill("Hazel")
        field.blur()
