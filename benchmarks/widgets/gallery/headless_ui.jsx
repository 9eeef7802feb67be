import * as UI from "@headlessui/react";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const sheet = { background: "white", border: "1px solid", padding: 8 };
const people = ["Ann Lee", "Bob Ray", "Cy Young"];
const rooms = Array.from({ length: 400 }, (_, at) => `Room ${at + 1}`);

function useKept(key, first) {
  const [value, set] = useState(first);
  return { value, onChange: (next) => (keep(key, next), set(next)) };
}

function Page() {
  const [query, setQuery] = useState("");
  const [owner, alerts, command] = [useKept("owner", "Ann Lee"), useKept("alerts", false), useKept("command", "")];
  return (
    <div style={{ display: "grid", gap: 16, width: 360 }}>
      <UI.Field>
        <UI.Label>Owner</UI.Label>
        <UI.Listbox {...owner}>
          <UI.ListboxButton>{owner.value}</UI.ListboxButton>
          <UI.ListboxOptions anchor="bottom" style={sheet}>
            {people.map((name) => <UI.ListboxOption key={name} value={name}>{name}</UI.ListboxOption>)}
          </UI.ListboxOptions>
        </UI.Listbox>
      </UI.Field>
      <UI.Field>
        <UI.Label>Reviewer</UI.Label>
        <UI.Combobox {...useKept("reviewer", null)}>
          <UI.ComboboxInput onChange={({ target }) => setQuery(target.value)} />
          <UI.ComboboxOptions anchor="bottom" style={sheet}>
            {people.filter((name) => name.includes(query)).map((name) => <UI.ComboboxOption key={name} value={name}>{name}</UI.ComboboxOption>)}
          </UI.ComboboxOptions>
        </UI.Combobox>
      </UI.Field>
      <UI.Field>
        <UI.Label>Room</UI.Label>
        <UI.Combobox {...useKept("room", null)} virtual={{ options: rooms }} immediate>
          <UI.ComboboxInput />
          <UI.ComboboxOptions anchor="bottom" style={{ ...sheet, width: 200, "--anchor-max-height": "240px" }}>
            {({ option }) => <UI.ComboboxOption value={option}>{option}</UI.ComboboxOption>}
          </UI.ComboboxOptions>
        </UI.Combobox>
      </UI.Field>
      <UI.Field>
        <UI.Label>Alerts</UI.Label>
        <UI.Switch checked={alerts.value} onChange={alerts.onChange} style={{ width: 40, height: 20 }} />
      </UI.Field>
      <UI.RadioGroup {...useKept("plan", "Free")} aria-label="Plan">
        {["Free", "Team"].map((name) => <UI.Radio key={name} value={name} as="div">{name}</UI.Radio>)}
      </UI.RadioGroup>
      <UI.Menu>
        <UI.MenuButton>More</UI.MenuButton>
        <UI.MenuItems anchor="bottom" style={sheet}>
          <UI.MenuItem><button onClick={() => command.onChange("Archived")}>Archive</button></UI.MenuItem>
        </UI.MenuItems>
      </UI.Menu>
      <p>{command.value}</p>
    </div>
  );
}

createRoot(root).render(<Page />);
