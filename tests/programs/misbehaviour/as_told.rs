//! Does what its first argument names, on a system with no shell to script it. The second is a right
//! program to hand over to.

use std::io::Write;
use std::process::{Command, Stdio, exit};

/// Starts a child that locks the file `alive` for as long as it lives, and waits until it has.
fn leave_a_child() {
    let mut child = Command::new(std::env::current_exe().unwrap());
    let started = format!("started-{}", std::process::id());
    child.args(["linger", &started]).stdin(Stdio::null()).spawn().unwrap();
    while !std::path::Path::new(&started).exists() {
        std::thread::yield_now();
    }
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let answer = || Command::new(&words[1]).stderr(Stdio::inherit()).stdin(Stdio::inherit()).output();
    let answer = || answer().unwrap().stdout;
    let sleep = || std::thread::sleep(std::time::Duration::from_secs(600));
    let mut stdout = std::io::stdout();
    match words[0].as_str() {
        "spin" => loop {
            std::hint::spin_loop()
        },
        "sleep" => sleep(),
        "flood" => while stdout.write_all(&[b'y'; 4096]).is_ok() {},
        "flood-errors" => while std::io::stderr().write_all(&[b'y'; 4096]).is_ok() {},
        "stray" => unsafe { std::ptr::write_volatile(8 as *mut u8, 1) },
        "abort" => std::process::abort(),
        "exit" => exit(words[1].parse().unwrap()),
        "ignore-input" => println!("0"),
        "chatter" => {
            eprint!("{}", "chatter\n".repeat(400_000));
            stdout.write_all(&answer()).unwrap();
        }
        "crlf" => print!("{}", String::from_utf8(answer()).unwrap().replace('\n', "\r\n")),
        "wrap" => stdout.write_all(&answer()).unwrap(),
        "leave-a-child" => {
            leave_a_child();
            stdout.write_all(&answer()).unwrap();
        }
        "leave-a-child-and-sleep" => {
            leave_a_child();
            sleep();
        }
        "linger" => {
            let alive = std::fs::File::open("alive").unwrap();
            alive.lock_shared().unwrap();
            std::fs::write(&words[1], "").unwrap();
            sleep();
        }
        other => panic!("no habit called {other}"),
    }
}
