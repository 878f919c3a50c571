//! Finding a child's relatives and the memory and processor time that they use.
//!
//! Memory is sampled, not capped: an address-space limit would stop Java, .NET, Go and node from
//! starting at all.

use std::time::Duration;

use super::os::Pid;

/// A running process, as `/proc` describes it.
pub struct Relative {
    pub pid: Pid,
    pub parent: Pid,
    #[cfg(not(target_os = "macos"))]
    group: Pid,
}

/// Every process in sight; none on a system without `/proc`.
pub fn processes() -> impl Iterator<Item = Relative> {
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|folder| {
        let pid = folder.file_name().to_str()?.parse().ok()?;
        let fields = stat(&folder.path())?;
        let mut fields = fields.split_whitespace().skip(1);
        Some(Relative {
            pid,
            parent: fields.next()?.parse().ok()?,
            #[cfg(not(target_os = "macos"))]
            group: fields.next()?.parse().ok()?,
        })
    })
}

/// The fields of a process or thread in `/proc`, from its state on.
fn stat(folder: &std::path::Path) -> Option<String> {
    let stat = std::fs::read(folder.join("stat")).ok()?;
    // The program's name comes first, in brackets, and may hold anything.
    Some(String::from_utf8_lossy(&stat).rsplit_once(')')?.1.trim_start().to_owned())
}

/// Samples what a process group uses.
pub struct Gauge {
    leader: Pid,
    #[cfg(not(target_os = "macos"))]
    others: Vec<Pid>,
    #[cfg(not(target_os = "macos"))]
    samples: u32,
}

#[cfg(not(target_os = "macos"))]
impl Gauge {
    pub fn new(leader: Pid) -> Gauge {
        Gauge { leader, others: Vec::new(), samples: 0 }
    }

    pub fn resident_bytes(&mut self) -> u64 {
        // Listing every process costs far more than reading a few, so it is done less often.
        self.samples += 1;
        if self.samples % 8 == 3 {
            let members = processes().filter(|process| process.group == self.leader);
            self.others =
                members.map(|process| process.pid).filter(|&pid| pid != self.leader).collect();
        }
        let resident = |pid: &Pid| {
            let status = std::fs::read(format!("/proc/{pid}/status")).ok()?;
            let status = String::from_utf8_lossy(&status);
            let kibibytes = status.split_once("\nVmRSS:")?.1.split_whitespace().next()?;
            Some(kibibytes.parse::<u64>().ok()? * 1024)
        };
        self.others.iter().chain([&self.leader]).filter_map(resident).sum()
    }

    fn folders(&self) -> impl Iterator<Item = std::path::PathBuf> {
        self.others.iter().chain([&self.leader]).map(|pid| format!("/proc/{pid}").into())
    }

    /// So far, in steps of 10 ms; `None` where the system does not say.
    pub fn processor_time(&self) -> Option<Duration> {
        let of = |fields: String| {
            let ticks = fields.split_whitespace().skip(11).take(4).flat_map(str::parse::<u64>);
            Duration::from_millis(10 * ticks.sum::<u64>())
        };
        self.folders().filter_map(|folder| stat(&folder)).map(of).reduce(|a, b| a + b)
    }

    /// Whether none of its threads wants a processor or the disk.
    pub fn is_asleep(&self) -> bool {
        let lists = self.folders().flat_map(|folder| folder.join("task").read_dir());
        let mut threads = lists.flatten().flatten().filter_map(|thread| stat(&thread.path()));
        threads.all(|fields| !fields.starts_with(['R', 'D']))
    }
}

#[cfg(target_os = "macos")]
impl Gauge {
    pub fn new(leader: Pid) -> Gauge {
        Gauge { leader }
    }

    pub fn resident_bytes(&mut self) -> u64 {
        super::os::resident_bytes_in_group(self.leader).iter().sum()
    }

    pub fn processor_time(&self) -> Option<Duration> {
        None
    }

    pub fn is_asleep(&self) -> bool {
        false
    }
}
