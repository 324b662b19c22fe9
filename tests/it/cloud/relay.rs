//! A server on loopback that passes requests on to the emulators, or misbehaves.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use super::emulator;

#[derive(Clone, Debug, Default)]
pub struct Call {
    pub method: String,
    pub path: String,
    pub headers: Vec<(String, String)>,
    pub body: String,
}

impl Call {
    pub fn is_to_store(&self) -> bool {
        self.path.starts_with("/v1/")
    }

    pub fn is_upload(&self) -> bool {
        self.path.ends_with(":commit")
    }

    /// Returns the emulator's status and body.
    pub fn send(&self) -> (u16, String) {
        let host = emulator(if self.is_to_store() { "FIRESTORE_EMULATOR_HOST" } else { "FIREBASE_AUTH_EMULATOR_HOST" });
        let start = ureq::http::Request::builder().method(&*self.method).uri(format!("http://{host}{}", self.path));
        let request = self.headers.iter().fold(start, |request, (name, value)| request.header(name, value));
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
        let mut reply = match &*self.body {
            "" => agent.run(request.body(()).unwrap()),
            body => agent.run(request.body(body).unwrap()),
        }
        .unwrap();
        (reply.status().as_u16(), reply.body_mut().read_to_string().unwrap())
    }
}

#[derive(Clone, Debug)]
pub enum Act {
    Pass,
    Reply(u16, String),
    /// Says nothing until the client gives up.
    Hang,
    HangUp,
    /// These two let the request through, and spoil its reply.
    CutOff,
    LoseReply,
}

impl Act {
    pub fn reply(status: u16, body: &str) -> Self {
        Act::Reply(status, body.to_owned())
    }
}

pub struct Relay {
    pub host: String,
    calls: Arc<Mutex<Vec<Call>>>,
}

fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = listener.local_addr().unwrap().to_string();
    (listener, host)
}

/// A server that has just shut down, and so refuses.
pub fn closed_host() -> String {
    listen().1
}

impl Relay {
    pub fn start(mut decide: impl FnMut(&Call) -> Act + Send + 'static) -> Self {
        let ((listener, host), calls) = (listen(), Arc::<Mutex<Vec<Call>>>::default());
        let heard = calls.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let Ok(call) = read_call(&stream) else { continue };
                heard.lock().unwrap().push(call.clone());
                let act = decide(&call);
                std::thread::spawn(move || answer(stream, &call, act));
            }
        });
        Self { host, calls }
    }

    pub fn calls(&self) -> Vec<Call> {
        self.calls.lock().unwrap().clone()
    }
}

fn read_call(stream: &TcpStream) -> io::Result<Call> {
    let mut reader = BufReader::new(stream);
    let head: Vec<String> = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let mut first = head.first().ok_or(io::ErrorKind::UnexpectedEof)?.split(' ').map(str::to_owned);
    let mut call = Call { method: first.next().unwrap(), path: first.next().unwrap(), ..Call::default() };
    let mut length = 0;
    for (name, value) in head.iter().filter_map(|line| line.split_once(": ")) {
        match &*name.to_lowercase() {
            "content-length" => length = value.parse().unwrap(),
            "content-type" | "authorization" => call.headers.push((name.to_owned(), value.to_owned())),
            _ => {}
        }
    }
    reader.take(length).read_to_string(&mut call.body)?;
    Ok(call)
}

fn answer(mut stream: TcpStream, call: &Call, act: Act) -> io::Result<()> {
    let (status, body) = match &act {
        Act::Reply(status, body) => (*status, body.clone()),
        Act::Hang => return stream.read(&mut [0]).map(drop),
        Act::HangUp => return Ok(()),
        Act::Pass | Act::CutOff | Act::LoseReply => call.send(),
    };
    let reply = format!("HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    let held_back = match act {
        Act::LoseReply => reply.len(),
        Act::CutOff => body.len() / 2,
        _ => 0,
    };
    stream.write_all(&reply.as_bytes()[..reply.len() - held_back])
}
