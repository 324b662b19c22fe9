//! Writing files on a thread of their own, so that a slow disk never holds up a frame.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, SendError, Sender, channel};
use std::sync::{Mutex, PoisonError};

use crate::text::Phrase;

type Write = Box<dyn FnOnce(&mut Vec<Phrase>) -> Result<(), Phrase> + Send>;

struct Task {
    /// Names a file that the task writes whole, which makes an earlier task for it needless.
    whole: Option<String>,
    write: Write,
}

/// What came of one task.
#[derive(Default)]
pub struct Written {
    pub notices: Vec<Phrase>,
    pub failure: Option<Phrase>,
}

impl Task {
    fn carry_out(self) -> Written {
        let mut notices = Vec::new();
        let failure = (self.write)(&mut notices).err();
        Written { notices, failure }
    }
}

/// Carries out tasks in the order given. Dropping it waits for those that are left.
pub struct FileWriter {
    tasks: Sender<Task>,
    answers: Mutex<Receiver<Written>>,
    unanswered: usize,
    unread: Vec<Written>,
}

impl Default for FileWriter {
    fn default() -> Self {
        let ((tasks, inbox), (outbox, answers)) = (channel(), channel());
        // If there can be no thread, the inbox is dropped, and `hand_over` does the writing itself.
        let _ = std::thread::Builder::new().name("scribe".to_owned()).spawn(move || work(&inbox, &outbox));
        Self { tasks, answers: Mutex::new(answers), unanswered: 0, unread: Vec::new() }
    }
}

fn work(inbox: &Receiver<Task>, outbox: &Sender<Written>) {
    let mut waiting = VecDeque::new();
    while let Some(task) = waiting.pop_front().or_else(|| inbox.recv().ok()) {
        waiting.extend(inbox.try_iter());
        let is_needless = task.whole.is_some() && waiting.iter().any(|later: &Task| later.whole == task.whole);
        // Either way the task is dropped before it is answered, and with it any lock that it held.
        let written = Some(task).filter(|_| !is_needless).map(Task::carry_out);
        let _ = outbox.send(written.unwrap_or_default());
    }
}

impl FileWriter {
    pub fn write(&mut self, write: impl FnOnce() -> Result<(), Phrase> + Send + 'static) {
        self.hand_over(Task { whole: None, write: Box::new(|_| write()) });
    }

    /// Takes the place of any task for the same `file` that has not begun, so a slow disk does not fall ever further behind.
    pub fn rewrite(&mut self, file: &str, write: impl FnOnce(&mut Vec<Phrase>) -> Result<(), Phrase> + Send + 'static) {
        self.hand_over(Task { whole: Some(file.to_owned()), write: Box::new(write) });
    }

    fn hand_over(&mut self, task: Task) {
        match self.tasks.send(task) {
            Ok(()) => self.unanswered += 1,
            Err(SendError(task)) => self.unread.push(task.carry_out()),
        }
    }

    /// Waits until every task is done. Call it before reading what may have been written.
    pub fn finish(&mut self) {
        let answers = self.answers.get_mut().unwrap_or_else(PoisonError::into_inner);
        self.unread.extend(answers.iter().take(std::mem::take(&mut self.unanswered)));
    }

    /// What came of the tasks done since the last call. It does not wait.
    pub fn news(&mut self) -> Vec<Written> {
        for written in self.answers.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter() {
            self.unanswered -= 1;
            self.unread.push(written);
        }
        std::mem::take(&mut self.unread)
    }
}

impl Drop for FileWriter {
    fn drop(&mut self) {
        self.finish();
    }
}
