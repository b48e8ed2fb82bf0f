// No module knows any rule. The driver compiles a rule into a kernel, and puts it here in the imported table.
export const KERNEL: u32 = 0;
