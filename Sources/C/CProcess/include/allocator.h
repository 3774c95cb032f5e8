#pragma once

// Each card needs a few buffers of megabytes. Handed back to the kernel, they would be faulted in afresh every time.
void pl_keep_freed_memory(void);
