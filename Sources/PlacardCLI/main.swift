import CProcess
import Placard

// A closed pipe or a file size limit should be a message, not a silent death.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
Interruption.prepare()
pl_keep_freed_memory()
exit(Program.run().rawValue)
