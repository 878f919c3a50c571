//! Finding a child's relatives and the memory that they hold.
//!
//! Memory is sampled, not capped: an address-space limit would stop Java, .NET, Go and node from
//! starting at all.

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
        let stat = std::fs::read(folder.path().join("stat")).ok()?;
        // The program's name comes first, in brackets, and may hold anything.
        let stat = String::from_utf8_lossy(&stat);
        let mut fields = stat.rsplit_once(')')?.1.split_whitespace().skip(1);
        Some(Relative {
            pid,
            parent: fields.next()?.parse().ok()?,
            #[cfg(not(target_os = "macos"))]
            group: fields.next()?.parse().ok()?,
        })
    })
}

/// Samples the resident memory of a process group.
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
}

#[cfg(target_os = "macos")]
impl Gauge {
    pub fn new(leader: Pid) -> Gauge {
        Gauge { leader }
    }

    pub fn resident_bytes(&mut self) -> u64 {
        super::os::resident_bytes_in_group(self.leader).iter().sum()
    }
}
