import "@blueprintjs/core/lib/css/blueprint.css";
import "@blueprintjs/datetime/lib/css/blueprint-datetime.css";
import "@blueprintjs/select/lib/css/blueprint-select.css";
import * as B from "@blueprintjs/core";
import { DateInput } from "@blueprintjs/datetime";
import { MultiSelect, Select, Suggest } from "@blueprintjs/select";
import { useState } from "react";
import { createRoot } from "react-dom/client";

function useKept(key, first) {
  const [value, setValue] = useState(first);
  return [value, (next) => (keep(key, next), setValue(next))];
}
const cities = {
  items: ["Lima", "Oslo", "Paris", "Quito"],
  itemPredicate: (query, city) => city.toLowerCase().includes(query.toLowerCase()),
  itemRenderer: (city, { handleClick, handleFocus, modifiers, ref }) => (
    <B.MenuItem key={city} ref={ref} text={city} roleStructure="listoption" active={modifiers.active} onClick={handleClick} onFocus={handleFocus} />
  ),
};

function Form() {
  const [city, setCity] = useKept("city");
  const [hub, setHub] = useKept("hub", null);
  const [stops, setStops] = useKept("stops", []);
  const [labels, setLabels] = useKept("labels", ["bug"]);
  const [due, setDue] = useKept("due", null);
  const [level, setLevel] = useKept("level", 2);
  const [file, setFile] = useKept("file");
  return (
    <div style={{ width: 420 }}>
      <B.FormGroup label="City">
        <Select {...cities} onItemSelect={setCity}><B.Button text={city ?? "Choose a city"} endIcon="caret-down" /></Select>
      </B.FormGroup>
      <B.FormGroup label="Hub" labelFor="hub">
        <Suggest {...cities} inputProps={{ id: "hub" }} selectedItem={hub} inputValueRenderer={String} onItemSelect={setHub} />
      </B.FormGroup>
      <B.FormGroup label="Stops">
        <MultiSelect {...cities} resetOnSelect selectedItems={stops} tagRenderer={String} onItemSelect={(stop) => setStops([...stops, stop])} />
      </B.FormGroup>
      <B.FormGroup label="Labels"><B.TagInput values={labels} onChange={setLabels} /></B.FormGroup>
      <B.FormGroup label="Seats" labelFor="seats" labelInfo="(required)">
        <B.NumericInput id="seats" defaultValue={1} min={1} max={10} onValueChange={(seats) => keep("seats", seats)} />
      </B.FormGroup>
      <B.FormGroup label="Due"><DateInput dateFnsFormat="yyyy-MM-dd" value={due} onChange={setDue} /></B.FormGroup>
      <B.FormGroup label="Level"><B.Slider min={0} max={10} labelStepSize={5} value={level} onChange={setLevel} /></B.FormGroup>
      <B.Switch label="Beta features" disabled onChange={() => keep("beta", true)} />
      <B.FormGroup label="Receipt">
        <B.FileInput text={file ?? "Choose file..."} onInputChange={(event) => setFile(event.target.files[0].name)} />
      </B.FormGroup>
    </div>
  );
}

function Panels() {
  const [command, setCommand] = useKept("command");
  const [node, setNode] = useKept("node");
  const [archived, setArchived] = useKept("archived");
  const [isAsking, ask] = useState(false);
  const [isExpanded, expand] = useState(false);
  const leaf = (label) => ({ id: label, label, icon: "document", isSelected: node === label });
  const nodes = [{ id: 0, label: "Reports", icon: "folder-close", isExpanded, childNodes: ["February", "March"].map(leaf) }, leaf("Notes")];
  const menu = (
    <B.Menu>
      <B.MenuItem text="New" label="⌘N" onClick={() => setCommand("new")} />
      <B.MenuItem text="Export">
        <B.MenuItem text="As CSV" onClick={() => setCommand("csv")} />
        <B.MenuItem text="As PDF" onClick={() => setCommand("pdf")} />
      </B.MenuItem>
    </B.Menu>
  );
  return (
    <div style={{ width: 420 }}>
      <B.Popover content={menu} placement="bottom-start"><B.Button text="File" endIcon="caret-down" /></B.Popover>
      <B.Button text="Archive" onClick={() => ask(true)} />
      <B.Alert isOpen={isAsking} confirmButtonText="Archive" cancelButtonText="Cancel" onConfirm={() => setArchived(true)} onClose={() => ask(false)}>
        Move this project to the archive?
      </B.Alert>
      <B.Tree
        contents={nodes}
        onNodeClick={({ childNodes, label }) => childNodes || setNode(label)}
        onNodeDoubleClick={({ childNodes }) => childNodes && expand(!isExpanded)}
        onNodeExpand={() => expand(true)}
        onNodeCollapse={() => expand(false)}
      />
      <p>{archived ? "Archived" : command && "Done"}</p>
    </div>
  );
}

createRoot(root).render(scene === "panels" ? <Panels /> : <Form />);
