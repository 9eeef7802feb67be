const { ElMessage, ElMessageBox } = ElementPlus;

Vue.createApp({
  data: () => ({
    customers: JSON.parse(localStorage.getItem("crm"))?.customers ?? [],
    cities: ["北京", "上海", "深圳", "杭州", "成都"],
    rules: {
      name: [{ required: true, message: "请输入客户名称", trigger: "blur" }],
      phone: [{ pattern: /^1\d{10}$/, message: "手机号格式不正确", trigger: "blur" }],
    },
    typed: "",
    keyword: "",
    page: 1,
    selected: [],
    editing: false,
    draft: {},
  }),
  computed: {
    found() {
      return this.customers.filter((customer) => customer.name.includes(this.keyword));
    },
  },
  methods: {
    search() {
      this.keyword = this.typed.trim();
      this.page = 1;
    },
    edit(row) {
      this.draft = { name: "", contact: "", phone: "", city: "", level: "普通", active: true, orders: 0, ...row };
      this.editing = true;
    },
    store(message) {
      localStorage.setItem("crm", JSON.stringify({ customers: this.customers }));
      ElMessage.success(message);
    },
    async save() {
      if (!(await this.$refs.form.validate().catch(() => false))) return;
      const { id, name } = this.draft;
      if (this.customers.some((other) => other.name === name && other.id !== id)) {
        return ElMessage.error("客户名称已存在");
      }
      if (id) Object.assign(this.customers.find((customer) => customer.id === id), this.draft);
      else this.customers.unshift({ ...this.draft, id: Date.now() });
      this.editing = false;
      this.store(id ? "修改成功" : "新增成功");
    },
    async remove(rows) {
      const question = `是否确认删除${rows.map((row) => `“${row.name}”`).join("、")}？`;
      if (!(await ElMessageBox.confirm(question, "提示", { type: "warning" }).catch(() => false))) return;
      if (rows.some((row) => row.orders)) return ElMessage.error("该客户名下有订单，无法删除");
      this.customers = this.customers.filter((customer) => !rows.some((row) => row.id === customer.id));
      this.store("删除成功");
    },
  },
})
  .use(ElementPlus, { locale: ElementPlusLocaleZhCn })
  .mount("#app");
