//! One request and its JSON reply, with a time limit and a few tries.

use std::io::ErrorKind;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use super::Project;
use crate::storage::parse;
use crate::text::{Phrase, shortened};

const TRIES: u32 = 3;
const MOST_REPLY_BYTES: u64 = 32 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// For a whole request.
    pub timeout: Duration,
    /// Before its second try; doubled for the third.
    pub pause: Duration,
    /// The least time from one sync to the next that saving sets off, and the first wait after one that fails.
    pub gap: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(10), pause: Duration::from_millis(400), gap: Duration::from_secs(20) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum CloudError {
    /// No connection, or no whole reply in time.
    Offline,
    Overloaded,
    Garbled,
    /// With the server's code for why.
    Refused(String),
    LoggedOut,
    /// The server has ended the login.
    Expired,
    Local(Phrase),
    /// The server's certificate, or that of something that stands in for it, with the cause.
    Untrusted(String),
    /// The proxy cannot be reached, or will not pass the request on.
    Proxy(String),
}

impl From<Phrase> for CloudError {
    fn from(notice: Phrase) -> Self {
        CloudError::Local(notice)
    }
}

impl CloudError {
    /// It should pass with nothing done by the player.
    pub fn is_passing(&self) -> bool {
        matches!(self, CloudError::Offline | CloudError::Overloaded | CloudError::Garbled)
    }

    pub(super) fn is_one_of(&self, codes: &[&str]) -> bool {
        matches!(self, CloudError::Refused(code) if codes.contains(&code.as_str()))
    }

    pub fn words(&self) -> Phrase {
        Phrase::new(match self {
            CloudError::Offline => "cloud-offline",
            CloudError::Overloaded => "cloud-overloaded",
            CloudError::Garbled => "cloud-garbled",
            CloudError::LoggedOut => "cloud-not-logged-in",
            CloudError::Expired => "cloud-expired",
            CloudError::Local(notice) => return notice.clone(),
            CloudError::Untrusted(cause) => return Phrase::new("cloud-untrusted").with("cause", cause),
            CloudError::Proxy(host) => return Phrase::new("cloud-proxy").with("host", host),
            CloudError::Refused(code) => match code.as_str() {
                "EMAIL_EXISTS" => "cloud-email-taken",
                "INVALID_EMAIL" | "MISSING_EMAIL" => "cloud-bad-email",
                "WEAK_PASSWORD" => "cloud-weak-password",
                "MISSING_PASSWORD" => "cloud-no-password",
                "INVALID_PASSWORD" | "EMAIL_NOT_FOUND" | "INVALID_LOGIN_CREDENTIALS" => "cloud-wrong-login",
                "USER_DISABLED" => "cloud-disabled",
                "TOO_MANY_ATTEMPTS_TRY_LATER" => "cloud-too-many-tries",
                "RESET_PASSWORD_EXCEED_LIMIT" => "cloud-too-many-resets",
                "QUOTA_EXCEEDED" => "cloud-over-quota",
                "OPERATION_NOT_ALLOWED" | "PASSWORD_LOGIN_DISABLED" | "CONFIGURATION_NOT_FOUND" => "cloud-no-logins",
                "PERMISSION_DENIED" => "cloud-denied",
                _ => return Phrase::new("cloud-refused").with("code", code),
            },
        })
    }
}

/// What a request carries, in its URL or its body.
pub enum Payload<'a> {
    Query(&'a [(&'a str, &'a str)]),
    Form(&'a [(&'a str, &'a str)]),
    Json(&'a Value),
}

/// A blocking HTTP client that tries a failed request again.
pub struct Http {
    /// Made for the first request, since it reads the system's certificates.
    agent: LazyLock<Agent, Box<dyn FnOnce() -> Agent + Send>>,
    pause: Duration,
}

impl Http {
    pub fn new(project: &Project, patience: Timeouts) -> Self {
        let is_emulated = project.is_emulated();
        Self { agent: LazyLock::new(Box::new(move || agent(is_emulated, patience.timeout))), pause: patience.pause }
    }

    /// For a request that is safe to repeat. One that has used up its time is not tried again.
    pub fn ask<T: DeserializeOwned>(&self, url: &str, token: Option<&str>, payload: &Payload) -> Result<T, CloudError> {
        for tried in 0..TRIES - 1 {
            match self.send(url, token, payload) {
                Err(ureq::Error::Timeout(_)) => return Err(CloudError::Offline),
                reply => match self.read(reply) {
                    Err(trouble) if trouble.is_passing() => {}
                    answer => return answer,
                },
            }
            std::thread::sleep(self.pause.mul_f32((1 << tried) as f32 * rand::random_range(0.75..1.25)));
        }
        self.read(self.send(url, token, payload))
    }

    pub fn ask_once<T: DeserializeOwned>(&self, url: &str, payload: &Payload) -> Result<T, CloudError> {
        self.read(self.send(url, None, payload))
    }

    fn send(&self, url: &str, token: Option<&str>, payload: &Payload) -> Result<(u16, Vec<u8>), ureq::Error> {
        // At the trace level, ureq logs all that it sends: tokens and passwords too.
        log::set_max_level(log::max_level().min(log::LevelFilter::Debug));
        let mut reply = match *payload {
            Payload::Query(pairs) => signed(self.agent.get(url), token).query_pairs(pairs.iter().copied()).call(),
            Payload::Form(pairs) => signed(self.agent.post(url), token).send_form(pairs.iter().copied()),
            Payload::Json(json) => {
                signed(self.agent.post(url), token).content_type("application/json").send(json.to_string())
            }
        }?;
        Ok((reply.status().as_u16(), reply.body_mut().with_config().limit(MOST_REPLY_BYTES).read_to_vec()?))
    }

    fn read<T: DeserializeOwned>(&self, reply: Result<(u16, Vec<u8>), ureq::Error>) -> Result<T, CloudError> {
        let (status, bytes) = reply.map_err(|error| self.cause_of(&error))?;
        read(status, &bytes)
    }

    fn cause_of(&self, error: &ureq::Error) -> CloudError {
        let tls = match error {
            ureq::Error::Rustls(tls) => Some(tls),
            ureq::Error::Io(io) => io.get_ref().and_then(|inner| inner.downcast_ref()),
            _ => None,
        };
        let is_refused = matches!(error, ureq::Error::Io(io) if io.kind() == ErrorKind::ConnectionRefused);
        match (tls, self.agent.config().proxy()) {
            (Some(rustls::Error::InvalidCertificate(cause)), _) => {
                CloudError::Untrusted(shortened(&cause.to_string(), 120))
            }
            // Its address may hold a password, so only the host is told.
            (_, Some(proxy)) if is_refused || matches!(error, ureq::Error::ConnectProxyFailed(_)) => {
                CloudError::Proxy(format!("{}:{}", proxy.host(), proxy.port()))
            }
            _ => CloudError::Offline,
        }
    }
}

fn agent(is_emulated: bool, timeout: Duration) -> Agent {
    let config = Agent::config_builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto()).root_certs(roots()).build())
        .https_only(!is_emulated)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(timeout));
    if is_emulated { config.proxy(None) } else { config }.build().new_agent()
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but its successor is a long C build")]
fn crypto() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// Mozilla's, which an old system may lack, and the system's, where a school or an office puts its own.
fn roots() -> RootCerts {
    let system = rustls_native_certs::load_native_certs().certs;
    let all = system.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    all.map(|root| Certificate::from_der(root).to_owned()).into()
}

fn signed<Body>(request: ureq::RequestBuilder<Body>, token: Option<&str>) -> ureq::RequestBuilder<Body> {
    match token {
        Some(token) => request.header("Authorization", format!("Bearer {token}")),
        None => request,
    }
}

fn read<T: DeserializeOwned>(status: u16, bytes: &[u8]) -> Result<T, CloudError> {
    let json = parse(bytes);
    // Auth begins its message with a code. Firestore's message is prose, and its code is the status.
    let is_code =
        |word: &&str| (4..=60).contains(&word.len()) && word.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    let code =
        ["message", "status"].iter().filter_map(|key| json["error"][key].as_str()?.split(' ').next()).find(is_code);
    match (status, code) {
        (200, _) if json.is_object() => serde_json::from_value(json).map_err(|_| CloudError::Garbled),
        (401, _) => Err(CloudError::Refused("UNAUTHENTICATED".to_owned())),
        (429, Some(code @ "QUOTA_EXCEEDED")) => Err(CloudError::Refused(code.to_owned())),
        (429 | 500..=599, _) | (_, Some("ABORTED")) => Err(CloudError::Overloaded),
        (400..=499, Some(code)) => Err(CloudError::Refused(code.to_owned())),
        _ => Err(CloudError::Garbled),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests;
