//! The cloud on a thread of its own, which syncs when characters are saved and backs off when that fails.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use super::{Account, Cloud, CloudError, Conflict, Keep, Synced, Timeouts};
use crate::text::Phrase;

const POLL: Duration = Duration::from_millis(100);
/// The wait after failures doubles up to this many gaps, which is also how often an idle game looks for news.
const MOST_GAPS: u32 = 16;

/// A request to the cloud's thread.
pub enum Job {
    Register { email: String, password: String },
    LogIn { email: String, password: String },
    ResetPassword { email: String },
    LogOut,
    Sync,
    Resolve(Box<Conflict>, Keep),
}

/// What the thread last told of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// `None` while logged out.
    pub email: Option<String>,
    pub uid: Option<String>,
    pub is_syncing: bool,
    /// Why the last sync failed, or left a character as she was.
    pub trouble: Option<CloudError>,
    pub conflicts: Vec<Conflict>,
    /// Counts the times that it has changed saves.
    pub changes: u32,
}

impl Status {
    /// Just after starting, or logging in or out.
    fn of(account: Option<Account>) -> Self {
        let (email, uid) = account.map(|account| (account.email, account.uid)).unzip();
        Self { is_syncing: email.is_some(), email, uid, ..Self::default() }
    }
}

struct Update {
    status: Status,
    notices: Vec<Phrase>,
    /// There is one for each job, once it is done.
    answer: Option<Result<Option<Phrase>, Phrase>>,
}

/// The game's end of the thread. Only [`Self::finish`] waits.
pub struct Link {
    jobs: Sender<Job>,
    updates: Mutex<Receiver<Update>>,
    unanswered: u32,
    pub status: Status,
    /// What came of the last job that had anything to say.
    pub reply: Option<Result<Phrase, Phrase>>,
}

impl Link {
    /// If someone is logged in, it syncs at once.
    pub fn start(cloud: Cloud, patience: Timeouts) -> Self {
        let ((jobs, inbox), (outbox, updates)) = (channel(), channel());
        let status = Status::of(cloud.account());
        let worker = Worker {
            cloud,
            gap: patience.gap,
            outbox,
            status: status.clone(),
            last: None,
            failures: 0,
            told: Vec::new(),
        };
        std::thread::spawn(move || worker.run(&inbox));
        Self { jobs, updates: Mutex::new(updates), unanswered: 0, status, reply: None }
    }

    /// One that shows a status, and does nothing.
    pub fn still(status: Status) -> Self {
        Self { jobs: channel().0, updates: Mutex::new(channel().1), unanswered: 0, status, reply: None }
    }

    pub fn ask(&mut self, job: Job) {
        self.reply = None;
        self.unanswered += u32::from(self.jobs.send(job).is_ok());
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// Takes in what the thread has said, and returns whether it said anything.
    pub fn listen(&mut self, notices: &mut Vec<Phrase>) -> bool {
        let updates: Vec<Update> =
            self.updates.get_mut().map(|updates| updates.try_iter().collect()).unwrap_or_default();
        let has_news = !updates.is_empty();
        for update in updates {
            self.status = update.status;
            notices.extend(update.notices);
            if let Some(answer) = update.answer {
                self.unanswered -= 1;
                self.reply = answer.transpose().or(self.reply.take());
            }
        }
        has_news
    }

    /// A last sync, unless the one before could not connect. What does not make it in time goes at the next start.
    pub fn finish(&mut self, within: Duration) {
        if self.status.email.is_none()
            || matches!(
                self.status.trouble,
                Some(CloudError::Offline | CloudError::Untrusted(_) | CloudError::Proxy(_))
            )
        {
            return;
        }
        let deadline = Instant::now() + within;
        self.ask(Job::Sync);
        while self.is_busy() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
            self.listen(&mut Vec::new());
        }
    }
}

struct Worker {
    cloud: Cloud,
    gap: Duration,
    outbox: Sender<Update>,
    status: Status,
    /// When the last sync ended, and how many saves had been written when it began.
    last: Option<(Instant, u64)>,
    failures: u32,
    /// Why the last sync skipped characters, so that it is said once.
    told: Vec<Phrase>,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Job>) {
        loop {
            match inbox.recv_timeout(POLL) {
                Ok(job) => {
                    let answer = self.carry_out(job).map_err(|trouble| trouble.words());
                    self.tell(Vec::new(), Some(answer));
                }
                Err(RecvTimeoutError::Timeout) if self.is_due() => self.sync(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn is_due(&self) -> bool {
        let has_waited = |(ended, writes): (Instant, u64)| {
            let gaps = match self.failures {
                0 if writes == self.cloud.saves.writes() => MOST_GAPS,
                failures => 2u32.saturating_pow(failures.saturating_sub(1)).min(MOST_GAPS),
            };
            ended.elapsed() >= self.gap * gaps
        };
        self.status.email.is_some() && self.last.is_none_or(has_waited)
    }

    fn carry_out(&mut self, job: Job) -> Result<Option<Phrase>, CloudError> {
        match job {
            Job::Register { email, password } => self.cloud.register(&email, &password)?,
            Job::LogIn { email, password } => self.cloud.log_in(&email, &password)?,
            Job::LogOut => self.cloud.log_out()?,
            Job::ResetPassword { email } => {
                self.cloud.reset_password(&email)?;
                return Ok(Some(Phrase::new("cloud-reset-sent").with("email", email.trim())));
            }
            Job::Sync => {
                self.sync();
                return Ok(None);
            }
            Job::Resolve(conflict, keep) => {
                let backup = self.cloud.resolve(&conflict, keep)?;
                self.status.conflicts.retain(|other| other.remote.id != conflict.remote.id);
                (self.status.changes, self.last) = (self.status.changes + 1, None);
                self.tell(vec![Phrase::new("cloud-backed-up").with("file", backup.display())], None);
                return Ok(None);
            }
        }
        // Someone else is logged in now, or no one.
        self.status = Status { changes: self.status.changes, ..Status::of(self.cloud.account()) };
        (self.last, self.failures) = (None, 0);
        Ok(self.status.email.is_none().then(|| Phrase::new("cloud-logged-out")))
    }

    fn sync(&mut self) {
        self.status.is_syncing = true;
        self.tell(Vec::new(), None);
        let writes = self.cloud.saves.writes();
        let mut done = Synced::default();
        let trouble = self.cloud.sync(&mut done).err();
        self.failures = if trouble.is_some() { self.failures + 1 } else { 0 };
        self.last = Some((Instant::now(), writes));
        let Status { email, uid, .. } = Status::of(self.cloud.account());
        (self.status.email, self.status.uid) = (email, uid);
        if trouble.is_none() || self.status.email.is_none() {
            self.status.conflicts = done.conflicts;
        }
        let lasting = trouble.iter().filter(|trouble| !trouble.is_passing() && **trouble != CloudError::LoggedOut);
        let complaints: Vec<Phrase> = lasting.map(CloudError::words).chain(done.skipped.iter().cloned()).collect();
        done.notices.extend(complaints.iter().filter(|notice| !self.told.contains(notice)).cloned());
        self.told = complaints;
        self.status.trouble = trouble.or(done.skipped.pop().map(CloudError::Local));
        (self.status.is_syncing, self.status.changes) = (false, self.status.changes + done.downloaded);
        self.tell(done.notices, None);
    }

    fn tell(&self, notices: Vec<Phrase>, answer: Option<Result<Option<Phrase>, Phrase>>) {
        let _ = self.outbox.send(Update { status: self.status.clone(), notices, answer });
    }
}
