import { Checkbox, ContextMenu, Dialog, DropdownMenu, Select, Slider, Tabs, unstable_OneTimePasswordField as Code } from "radix-ui";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const sheet = { background: "white", border: "1px solid", padding: 8 };
const to = (key) => (value) => keep(key, value);

function Page() {
  const [said, say] = useState("");
  const item = (Menu, name) => <Menu.Item onSelect={() => (keep("command", name), say(`${name} done`))}>{name}</Menu.Item>;
  return (
    <div style={{ display: "grid", gap: 16, width: 360 }}>
      <label htmlFor="fruit">Fruit</label>
      <Select.Root onValueChange={to("fruit")}>
        <Select.Trigger id="fruit"><Select.Value placeholder="Choose" /></Select.Trigger>
        <Select.Portal><Select.Content style={sheet}><Select.Viewport>
          {["Apple", "Pear", ...Array.from({ length: 80 }, (_, at) => `Berry ${at}`)].map((name) => (
            <Select.Item key={name} value={name}><Select.ItemText>{name}</Select.ItemText></Select.Item>
          ))}
        </Select.Viewport></Select.Content></Select.Portal>
      </Select.Root>
      <DropdownMenu.Root>
        <DropdownMenu.Trigger>Options</DropdownMenu.Trigger>
        <DropdownMenu.Portal><DropdownMenu.Content style={sheet}>
          {item(DropdownMenu, "Archive")}
          <DropdownMenu.Sub>
            <DropdownMenu.SubTrigger>Export</DropdownMenu.SubTrigger>
            <DropdownMenu.Portal><DropdownMenu.SubContent style={sheet}>{item(DropdownMenu, "As PDF")}</DropdownMenu.SubContent></DropdownMenu.Portal>
          </DropdownMenu.Sub>
        </DropdownMenu.Content></DropdownMenu.Portal>
      </DropdownMenu.Root>
      <ContextMenu.Root>
        <ContextMenu.Trigger>Budget.xlsx</ContextMenu.Trigger>
        <ContextMenu.Portal><ContextMenu.Content style={sheet}>{item(ContextMenu, "Duplicate")}</ContextMenu.Content></ContextMenu.Portal>
      </ContextMenu.Root>
      <Slider.Root defaultValue={[10]} onValueChange={([value]) => keep("zoom", value)} style={{ position: "relative", display: "flex", height: 20 }}>
        <Slider.Track style={{ flexGrow: 1, background: "#ccc" }} />
        <Slider.Thumb aria-label="Zoom" style={{ display: "block", width: 20, height: 20, background: "black" }} />
      </Slider.Root>
      <div>
        <Checkbox.Root id="terms" onCheckedChange={to("terms")} style={{ width: 20, height: 20 }} />
        <label htmlFor="terms">Accept terms</label>
      </div>
      <Code.Root aria-label="Verification code" onValueChange={to("code")}>
        {[0, 1, 2, 3, 4, 5].map((at) => <Code.Input key={at} style={{ width: 30 }} />)}
      </Code.Root>
      <Tabs.Root defaultValue="a" onValueChange={to("tab")}>
        <Tabs.List><Tabs.Trigger value="a">Account</Tabs.Trigger><Tabs.Trigger value="b">Billing</Tabs.Trigger></Tabs.List>
        <Tabs.Content value="a">Your name</Tabs.Content><Tabs.Content value="b">Your invoices</Tabs.Content>
      </Tabs.Root>
      <Dialog.Root>
        <Dialog.Trigger>Rename</Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Overlay style={{ position: "fixed", inset: 0, background: "#0006" }} />
          <Dialog.Content style={{ ...sheet, position: "fixed", top: 100, left: 400 }}>
            <Dialog.Title>New name</Dialog.Title>
            <label>Title <input id="title" defaultValue="Old" /></label>
            <Dialog.Close onClick={() => keep("title", title.value)}>Save</Dialog.Close>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
      <p>{said}</p>
    </div>
  );
}

createRoot(root).render(<Page />);
