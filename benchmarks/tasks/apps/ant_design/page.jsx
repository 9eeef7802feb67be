import { DeleteOutlined, DownOutlined, EditOutlined, PlusOutlined } from "@ant-design/icons";
import {
  App, Button, Card, Cascader, Checkbox, ConfigProvider, DatePicker, Drawer, Dropdown, Flex, Form, Input,
  InputNumber, Layout, Menu, Modal, Popconfirm, Radio, Select, Switch, Table, Tabs, Tag, Transfer, Typography,
} from "antd";
import enUS from "antd/locale/en_US";
import zhCN from "antd/locale/zh_CN";
import "dayjs/locale/zh-cn";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const chinese = navigator.language.startsWith("zh");
const t = (english, translated) => (chinese ? translated : english);
const options = (names) => Object.entries(names).map(([value, zh]) => ({ value, label: t(value, zh) }));
const label = (list, value) => list.find((option) => option.value === value)?.label;

const DEPARTMENTS = options({ Engineering: "研发部", Finance: "财务部", Marketing: "市场部", Support: "客服部" });
const SKILLS = options({ "First aid": "急救", Forklift: "叉车", Payroll: "薪酬", Spanish: "西班牙语" });
const CONTRACTS = options({ "Full-time": "全职", "Part-time": "兼职", Intern: "实习" });
const KINDS = options({ Annual: "年假", Sick: "病假", Unpaid: "事假" });
const STATES = options({ Pending: "待审批", Approved: "已通过", Rejected: "已驳回" });
const CHANNELS = options({ Email: "邮件", SMS: "短信", Push: "应用推送" });
const OFFICES = [
  { value: "China", label: t("China", "中国"), children: options({ Beijing: "北京", Shanghai: "上海" }) },
  { value: "Germany", label: t("Germany", "德国"), children: options({ Berlin: "柏林", Munich: "慕尼黑" }) },
];
const required = [{ required: true }];

function useStore() {
  const { message } = App.useApp();
  const [data, setData] = useState(() => JSON.parse(localStorage.people ?? "null"));
  const write = (table, rows, notice) => {
    localStorage.people = JSON.stringify({ ...data, [table]: rows });
    setData(JSON.parse(localStorage.people));
    message.success(notice);
  };
  return {
    data,
    add: (table, row) => write(table, [{ id: Date.now(), ...row }, ...data[table]], t("Created", "创建成功")),
    change: (table, id, fields) =>
      write(table, data[table].map((row) => (row.id === id ? { ...row, ...fields } : row)), t("Saved", "保存成功")),
    remove: (table, id) => write(table, data[table].filter((row) => row.id !== id), t("Deleted", "删除成功")),
  };
}

function EmployeeForm({ store, employee, close }) {
  const unused = async (_, email) => {
    if (store.data.employees.some((other) => other.email === email && other.id !== employee.id))
      throw new Error(t("This email is already in use", "该邮箱已被使用"));
  };
  const save = (fields) => {
    if (employee.id) store.change("employees", employee.id, fields);
    else store.add("employees", { ...employee, ...fields });
    close();
  };
  return (
    <Form name="employee" layout="vertical" initialValues={employee} onFinish={save}>
      <Form.Item name="name" label={t("Name", "姓名")} rules={required}><Input /></Form.Item>
      <Form.Item name="email" label={t("Email", "邮箱")} rules={[...required, { type: "email" }, { validator: unused }]}>
        <Input />
      </Form.Item>
      <Form.Item name="department" label={t("Department", "部门")} rules={required}><Select options={DEPARTMENTS} /></Form.Item>
      <Form.Item name="office" label={t("Office", "办公地点")}><Cascader options={OFFICES} /></Form.Item>
      <Form.Item name="skills" label={t("Skills", "技能")}><Select mode="multiple" options={SKILLS} /></Form.Item>
      <Form.Item name="contract" label={t("Contract", "用工类型")}><Radio.Group options={CONTRACTS} /></Form.Item>
      <Flex gap="small">
        <Button type="primary" htmlType="submit">{t("Save", "保存")}</Button>
        <Button onClick={close}>{t("Cancel", "取消")}</Button>
      </Flex>
    </Form>
  );
}

function Employees({ store }) {
  const { message } = App.useApp();
  const [query, setQuery] = useState("");
  const [edited, setEdited] = useState(null);
  const remove = ({ id, name }) =>
    store.data.requests.some((request) => request.employee === name && request.state === "Pending")
      ? message.error(t(`${name} has a pending leave request and cannot be deleted`, `${name}有待审批的请假单，无法删除`))
      : store.remove("employees", id);
  const columns = [
    { title: t("Name", "姓名"), dataIndex: "name", sorter: (a, b) => a.name.localeCompare(b.name) },
    { title: t("Email", "邮箱"), dataIndex: "email" },
    {
      title: t("Department", "部门"),
      dataIndex: "department",
      render: (value) => label(DEPARTMENTS, value),
      filters: DEPARTMENTS.map(({ value, label }) => ({ value, text: label })),
      onFilter: (value, row) => row.department === value,
    },
    { title: t("Contract", "用工类型"), dataIndex: "contract", render: (value) => label(CONTRACTS, value) },
    {
      title: t("Active", "启用"),
      render: (row) => <Switch checked={row.active} onChange={(active) => store.change("employees", row.id, { active })} />,
    },
    {
      title: t("Actions", "操作"),
      render: (row) => (
        <>
          <Button type="text" icon={<EditOutlined />} onClick={() => setEdited(row)} />
          <Popconfirm title={t("Delete this employee?", "确定删除该员工吗？")} onConfirm={() => remove(row)}>
            <Button type="text" danger icon={<DeleteOutlined />} />
          </Popconfirm>
        </>
      ),
    },
  ];
  const rows = store.data.employees.filter((row) => row.name.toLowerCase().includes(query.toLowerCase()));
  const close = () => setEdited(null);
  return (
    <Flex vertical gap="middle">
      <Flex justify="space-between">
        <Input.Search placeholder={t("Search by name", "请输入姓名")} onSearch={setQuery} allowClear style={{ width: 280 }} />
        <Button type="primary" icon={<PlusOutlined />} onClick={() => setEdited({ contract: "Full-time", active: true })}>
          {t("New employee", "新建员工")}
        </Button>
      </Flex>
      <Table rowKey="id" size="small" columns={columns} dataSource={rows} pagination={{ pageSize: 8 }} />
      <Drawer open={!!edited} onClose={close} title={edited?.id ? t("Edit employee", "编辑员工") : t("New employee", "新建员工")}>
        {edited && <EmployeeForm store={store} employee={edited} close={close} />}
      </Drawer>
    </Flex>
  );
}

function Leave({ store }) {
  const { modal } = App.useApp();
  const [open, setOpen] = useState(false);
  const [form] = Form.useForm();
  const act = (row, key) =>
    key === "Delete"
      ? modal.confirm({ title: t("Delete this request?", "确定删除该请假单吗？"), onOk: () => store.remove("requests", row.id) })
      : store.change("requests", row.id, { state: key });
  const items = ({ state }) => [
    { key: "Approved", label: t("Approve", "通过"), disabled: state !== "Pending" },
    { key: "Rejected", label: t("Reject", "驳回"), disabled: state !== "Pending" },
    { key: "Delete", label: t("Delete", "删除"), danger: true, disabled: state === "Approved" },
  ];
  const columns = [
    { title: t("Employee", "员工"), dataIndex: "employee" },
    { title: t("Type", "类型"), dataIndex: "kind", render: (value) => label(KINDS, value) },
    { title: t("First day", "开始日期"), dataIndex: "start" },
    { title: t("Days", "天数"), dataIndex: "days" },
    { title: t("Status", "状态"), dataIndex: "state", render: (value) => <Tag>{label(STATES, value)}</Tag> },
    {
      title: t("Actions", "操作"),
      render: (row) => (
        <Dropdown menu={{ items: items(row), onClick: ({ key }) => act(row, key) }}>
          <a>{t("More", "更多")} <DownOutlined /></a>
        </Dropdown>
      ),
    },
  ];
  const submit = (fields) => {
    store.add("requests", { ...fields, start: fields.start.format("YYYY-MM-DD"), state: "Pending" });
    setOpen(false);
  };
  const title = t("New request", "新建请假单");
  return (
    <Flex vertical gap="middle">
      <div><Button type="primary" onClick={() => setOpen(true)}>{title}</Button></div>
      <Table rowKey="id" size="small" columns={columns} dataSource={store.data.requests} pagination={false} />
      <Modal open={open} title={title} onOk={form.submit} onCancel={() => setOpen(false)} destroyOnHidden>
        <Form name="request" form={form} labelCol={{ span: 6 }} initialValues={{ kind: "Annual", days: 1 }} onFinish={submit} clearOnDestroy>
          <Form.Item name="employee" label={t("Employee", "员工")} rules={required}>
            <Select showSearch options={store.data.employees.map(({ name }) => ({ value: name }))} />
          </Form.Item>
          <Form.Item name="kind" label={t("Type", "类型")}><Radio.Group optionType="button" options={KINDS} /></Form.Item>
          <Form.Item name="start" label={t("First day", "开始日期")} rules={required}><DatePicker /></Form.Item>
          <Form.Item name="days" label={t("Days", "天数")} rules={[...required, { type: "number", min: 1, max: 30 }]}>
            <InputNumber />
          </Form.Item>
        </Form>
      </Modal>
    </Flex>
  );
}

function Settings({ store }) {
  const [settings] = store.data.settings;
  const save = (fields) => store.change("settings", settings.id, fields);
  const tab = (key, title, fields) => ({
    key,
    label: title,
    children: (
      <Form name={key} layout="vertical" initialValues={settings} onFinish={save} style={{ maxWidth: 520 }}>
        {fields}
        <Button type="primary" htmlType="submit">{t("Save", "保存")}</Button>
      </Form>
    ),
  });
  const people = store.data.employees.slice(0, 6).map(({ name }) => ({ key: name }));
  const tabs = [
    tab("general", t("General", "基本设置"), <>
      <Form.Item name="company" label={t("Company name", "公司名称")} rules={required}><Input /></Form.Item>
      <Form.Item name="allowance" label={t("Annual leave (days)", "年假天数")} rules={required}><InputNumber /></Form.Item>
    </>),
    tab("notifications", t("Notifications", "通知设置"), <>
      <Form.Item name="channels" label={t("Channels", "通知方式")}><Checkbox.Group options={CHANNELS} /></Form.Item>
      <Form.Item name="digest" label={t("Weekly digest", "每周摘要")}><Switch /></Form.Item>
    </>),
    tab("approvers", t("Approvers", "审批人"),
      <Form.Item name="approvers" valuePropName="targetKeys">
        <Transfer dataSource={people} render={({ key }) => key} titles={[t("Staff", "员工"), t("Approvers", "审批人")]} styles={{ section: { width: 220, height: 260 } }} />
      </Form.Item>),
  ];
  return <Tabs items={tabs} />;
}

const PAGES = {
  employees: [t("Employees", "员工管理"), Employees],
  leave: [t("Leave requests", "请假审批"), Leave],
  settings: [t("Settings", "系统设置"), Settings],
};

function Console() {
  const store = useStore();
  const [key, setKey] = useState(location.hash.slice(1) || "employees");
  const [title, Page] = PAGES[key];
  const items = Object.entries(PAGES).map(([key, [label]]) => ({ key, label }));
  return (
    <Layout style={{ minHeight: "100vh" }}>
      <Layout.Sider>
        <Menu theme="dark" mode="inline" items={items} selectedKeys={[key]} onClick={({ key }) => setKey((location.hash = key))} />
      </Layout.Sider>
      <Layout.Content style={{ padding: 16 }}>
        <Typography.Title level={3}>{title}</Typography.Title>
        <Card>{store.data && <Page store={store} />}</Card>
      </Layout.Content>
    </Layout>
  );
}

createRoot(document.getElementById("root")).render(
  <ConfigProvider locale={chinese ? zhCN : enUS}><App><Console /></App></ConfigProvider>,
);
