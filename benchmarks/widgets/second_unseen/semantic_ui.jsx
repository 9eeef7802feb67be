import "semantic-ui-css/components/reset.css";
import "semantic-ui-css/components/accordion.css";
import "semantic-ui-css/components/button.css";
import "semantic-ui-css/components/checkbox.css";
import "semantic-ui-css/components/dimmer.css";
import "semantic-ui-css/components/dropdown.css";
import "semantic-ui-css/components/form.css";
import "semantic-ui-css/components/icon.css";
import "semantic-ui-css/components/input.css";
import "semantic-ui-css/components/label.css";
import "semantic-ui-css/components/menu.css";
import "semantic-ui-css/components/modal.css";
import "semantic-ui-css/components/segment.css";
import "semantic-ui-css/components/tab.css";
import "semantic-ui-css/components/table.css";
import "semantic-ui-css/components/transition.css";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Accordion, Button, Checkbox, Confirm, Dropdown, Form, Pagination, Tab, Table } from "semantic-ui-react";

function useKept(key, first) {
  const [value, setValue] = useState(first);
  return [value, (next) => (keep(key, next), setValue(next))];
}
const options = (names) => names.map((name) => ({ key: name, text: name, value: name }));
const cities = options(["Lima", "Oslo", "Paris"]);
const parts = options(Array.from({ length: 60 }, (_, at) => `Bolt ${at + 1}`));
const kept = (key) => ({ onChange: (_, { checked, value }) => keep(key, checked ?? value) });

function Fields() {
  const [labels, setLabels] = useKept("labels", []);
  const [size, setSize] = useKept("size", "Small");
  return (
    <Form style={{ width: 420 }}>
      <Form.Select label="City" placeholder="Choose a city" options={cities} selectOnBlur={false} {...kept("city")} />
      <Form.Select label="Part" search options={parts} {...kept("part")} />
      <Form.Select label="Stops" multiple options={cities} {...kept("stops")} />
      <Form.Select label="Labels" multiple search allowAdditions options={options([...new Set(["bug", ...labels])])} value={labels} onChange={(_, { value }) => setLabels(value)} />
      <Form.Checkbox label="Insured" {...kept("insured")} />
      <Form.Checkbox label="Alerts" toggle {...kept("alerts")} />
      <Form.Group inline>
        <label>Size</label>
        {["Small", "Large"].map((name) => <Form.Radio key={name} label={name} checked={size === name} onChange={() => setSize(name)} />)}
      </Form.Group>
    </Form>
  );
}

function Panels() {
  const [command, setCommand] = useKept("command");
  const [people, setPeople] = useKept("people", ["Ada", "Bob", "Cy"]);
  const [page, setPage] = useKept("page", 1);
  const [leaver, setLeaver] = useState();
  const panes = [
    { menuItem: "General", render: () => <Tab.Pane>Nothing to set here.</Tab.Pane> },
    { menuItem: "Advanced", render: () => <Tab.Pane><Checkbox label="Verbose logs" {...kept("logs")} /></Tab.Pane> },
  ];
  const shipping = <Form><Form.Input label="Street" {...kept("street")} /></Form>;
  return (
    <div style={{ display: "grid", gap: 12, width: 600 }}>
      <div>
        <Dropdown text="File">
          <Dropdown.Menu>
            <Dropdown.Item text="Open..." description="ctrl + o" onClick={() => setCommand("Open")} />
            <Dropdown.Item text="Save as..." description="ctrl + s" onClick={() => setCommand("Save as")} />
          </Dropdown.Menu>
        </Dropdown>
        {command && " Done"}
      </div>
      <Tab panes={panes} />
      <Accordion styled panels={[{ key: 0, title: "Shipping", content: { content: shipping } }]} />
      <Table>
        <Table.Header><Table.Row><Table.HeaderCell>Name</Table.HeaderCell><Table.HeaderCell>Actions</Table.HeaderCell></Table.Row></Table.Header>
        <Table.Body>
          {people.map((name) => (
            <Table.Row key={name}>
              <Table.Cell>{name}</Table.Cell>
              <Table.Cell><Button icon="pencil" /><Button icon="trash" onClick={() => setLeaver(name)} /></Table.Cell>
            </Table.Row>
          ))}
        </Table.Body>
      </Table>
      <Confirm open={!!leaver} onCancel={() => setLeaver()} onConfirm={() => (setPeople(people.filter((name) => name !== leaver)), setLeaver())} />
      <Pagination activePage={page} totalPages={9} onPageChange={(_, { activePage }) => setPage(activePage)} />
      <p>Page {page} of 9</p>
    </div>
  );
}

createRoot(root).render(scene === "panels" ? <Panels /> : <Fields />);
