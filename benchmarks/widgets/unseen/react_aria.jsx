import { CalendarDate } from "@internationalized/date";
import { useState } from "react";
import * as A from "react-aria-components";
import { createRoot } from "react-dom/client";

const style = `
  .page { display: grid; gap: 14px; width: 420px }
  .react-aria-Label { display: block }
  .react-aria-Popover { background: white; border: 1px solid; padding: 6px; min-width: 140px }
  .react-aria-Group, .react-aria-DateInput, .react-aria-TagList { display: flex; gap: 2px }
  .react-aria-DateInput, .react-aria-Tag { border: 1px solid gray; padding: 3px }
  .react-aria-SliderTrack { height: 20px; background: #ddd }
  .react-aria-SliderThumb { width: 20px; height: 20px; top: 50%; background: navy }
  .react-aria-Switch, .react-aria-Checkbox, .react-aria-Radio { display: flex; gap: 6px; position: relative }
  .box { width: 16px; height: 16px; border: 1px solid }
  [data-selected] > .box { background: navy }
  [data-selected], [data-focused] { background: #def }`;
const to = (key) => (value) => keep(key, value);
const cities = ["Lima", "Oslo", "Paris"].map((city) => <A.ListBoxItem key={city} id={city}>{city}</A.ListBoxItem>);
const segments = <A.DateInput>{(segment) => <A.DateSegment segment={segment} />}</A.DateInput>;
const box = <div className="box" />;

const Form = () => (
  <>
    <A.Select onChange={to("city")}>
      <A.Label>City</A.Label><A.Button><A.SelectValue /><span aria-hidden="true">▼</span></A.Button>
      <A.Popover><A.ListBox>{cities}</A.ListBox></A.Popover>
    </A.Select>
    <A.ComboBox onSelectionChange={(key) => key && keep("home", key)}>
      <A.Label>Home</A.Label><div><A.Input /><A.Button>▼</A.Button></div>
      <A.Popover><A.ListBox>{cities}</A.ListBox></A.Popover>
    </A.ComboBox>
    <A.NumberField onChange={to("width")} defaultValue={10} minValue={0}>
      <A.Label>Width</A.Label>
      <A.Group><A.Button slot="decrement">-</A.Button><A.Input /><A.Button slot="increment">+</A.Button></A.Group>
    </A.NumberField>
    <A.DatePicker onChange={(date) => keep("due", String(date))} defaultValue={new CalendarDate(2027, 8, 15)}>
      <A.Label>Due</A.Label><A.Group>{segments}<A.Button>▼</A.Button></A.Group>
      <A.Popover><A.Dialog><A.Calendar>
        <header><A.Button slot="previous">◀</A.Button><A.Heading /><A.Button slot="next">▶</A.Button></header>
        <A.CalendarGrid>{(date) => <A.CalendarCell date={date} />}</A.CalendarGrid>
      </A.Calendar></A.Dialog></A.Popover>
    </A.DatePicker>
    <A.TimeField onChange={(time) => keep("start", String(time))}><A.Label>Start</A.Label>{segments}</A.TimeField>
    <A.Slider onChange={to("opacity")} defaultValue={30}>
      <A.Label>Opacity</A.Label><A.SliderOutput /><A.SliderTrack><A.SliderThumb /></A.SliderTrack>
    </A.Slider>
    <A.Switch onChange={to("alerts")}>{box}Alerts</A.Switch>
    <A.Checkbox isReadOnly onChange={to("locked")}>{box}Locked</A.Checkbox>
    <A.RadioGroup onChange={to("pet")}>
      <A.Label>Pet</A.Label><A.Radio value="dog">{box}Dog</A.Radio><A.Radio value="cat">{box}Cat</A.Radio>
    </A.RadioGroup>
  </>
);

function Lists() {
  const [tags, setTags] = useState(["News", "Travel", "Gaming"]);
  const [said, say] = useState("");
  const remove = (keys) => (keep("removed", [...keys]), setTags(tags.filter((tag) => !keys.has(tag))));
  return (
    <>
      <A.MenuTrigger>
        <A.Button>Actions</A.Button>
        <A.Popover><A.Menu onAction={(key) => (keep("command", key), say("Done"))}>
          <A.MenuItem id="open">Open</A.MenuItem><A.MenuItem id="duplicate">Duplicate</A.MenuItem>
        </A.Menu></A.Popover>
      </A.MenuTrigger>
      <A.TagGroup onRemove={remove}>
        <A.Label>Categories</A.Label>
        <A.TagList>{tags.map((tag) => <A.Tag key={tag} id={tag} textValue={tag}>{tag}<A.Button slot="remove">ⓧ</A.Button></A.Tag>)}</A.TagList>
      </A.TagGroup>
      <A.Table aria-label="Files" selectionMode="multiple" onSelectionChange={(keys) => keep("selected", [...keys])}>
        <A.TableHeader>
          <A.Column><A.Checkbox slot="selection">{box}</A.Checkbox></A.Column>
          <A.Column isRowHeader>Name</A.Column><A.Column>Type</A.Column>
        </A.TableHeader>
        <A.TableBody>
          {["Games", "Photos", "Music"].map((name) => (
            <A.Row key={name} id={name}>
              <A.Cell><A.Checkbox slot="selection">{box}</A.Checkbox></A.Cell><A.Cell>{name}</A.Cell><A.Cell>Folder</A.Cell>
            </A.Row>
          ))}
        </A.TableBody>
      </A.Table>
      <p>{said}</p>
    </>
  );
}

createRoot(root).render(<div className="page"><style>{style}</style>{scene === "lists" ? <Lists /> : <Form />}</div>);
