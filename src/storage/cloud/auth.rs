//! Firebase Auth: logging in and out, and the short-lived token that Firestore asks for.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::json;

use super::http::{Http, Payload};
use super::{Account, CloudError, Project, Timeouts};

/// A token is renewed this long before it ends.
const MARGIN_SECONDS: u64 = 120;
const ENDED: [&str; 4] = ["TOKEN_EXPIRED", "INVALID_REFRESH_TOKEN", "USER_DISABLED", "USER_NOT_FOUND"];

/// Logging in answers in camel case, and refreshing in snake case.
#[derive(Deserialize)]
struct Grant {
    #[serde(alias = "localId")]
    user_id: String,
    #[serde(alias = "idToken")]
    id_token: String,
    #[serde(alias = "refreshToken")]
    refresh_token: String,
    #[serde(alias = "expiresIn")]
    expires_in: String,
}

struct Token {
    uid: String,
    text: String,
    renew_at: Instant,
}

impl Grant {
    fn token(&self) -> Token {
        let seconds = self.expires_in.parse().unwrap_or(0u64).min(86_400).saturating_sub(MARGIN_SECONDS);
        let renew_at = Instant::now() + Duration::from_secs(seconds);
        Token { uid: self.user_id.clone(), text: self.id_token.clone(), renew_at }
    }
}

/// The Firebase Auth client, which keeps the login and renews its token.
pub struct Auth {
    pub project: Project,
    save_folder: PathBuf,
    http: Http,
    token: Option<Token>,
}

impl Auth {
    pub fn new(project: Project, save_folder: PathBuf, patience: Timeouts) -> Self {
        Self { http: Http::new(&project, patience), project, save_folder, token: None }
    }

    /// Read each time, since another copy of the game may have logged in or out.
    pub fn account(&self) -> Option<Account> {
        Account::read(&self.save_folder, &self.project)
    }

    fn url(&self, verb: &str) -> String {
        self.project.auth_url(&format!("identitytoolkit.googleapis.com/v1/accounts:{verb}"))
    }

    pub fn log_in(&mut self, email: &str, password: &str, is_new: bool) -> Result<(), CloudError> {
        let email = checked(email)?;
        if password.is_empty() {
            return Err(CloudError::Refused("MISSING_PASSWORD".to_owned()));
        }
        let body = json!({ "email": email, "password": password, "returnSecureToken": true });
        let grant: Grant = if is_new {
            self.http.ask_once(&self.url("signUp"), &Payload::Json(&body))?
        } else {
            self.http.ask(&self.url("signInWithPassword"), None, &Payload::Json(&body))?
        };
        self.token = Some(grant.token());
        let account = Account::new(&self.project, grant.user_id, email.to_owned(), grant.refresh_token);
        Ok(account.ok_or(CloudError::Garbled)?.write(&self.save_folder)?)
    }

    /// It does not tell whether the address has an account.
    pub fn reset_password(&self, email: &str) -> Result<(), CloudError> {
        let body = json!({ "requestType": "PASSWORD_RESET", "email": checked(email)? });
        match self.http.ask_once::<IgnoredAny>(&self.url("sendOobCode"), &Payload::Json(&body)) {
            Err(trouble) if !trouble.is_one_of(&["EMAIL_NOT_FOUND"]) => Err(trouble),
            _ => Ok(()),
        }
    }

    pub fn log_out(&mut self) -> Result<(), CloudError> {
        self.token = None;
        Ok(Account::remove(&self.save_folder)?)
    }

    /// A request to Firestore as this user. If the token is turned down, it is renewed once.
    pub fn ask<T: DeserializeOwned>(&mut self, uid: &str, path: &str, payload: &Payload) -> Result<T, CloudError> {
        let url = self.project.store_url(path);
        if let Some(token) = self.token.as_ref().filter(|token| token.uid == uid && Instant::now() < token.renew_at) {
            match self.http.ask(&url, Some(&token.text), payload) {
                Err(trouble) if trouble.is_one_of(&["UNAUTHENTICATED"]) => {}
                answer => return answer,
            }
        }
        let token = self.renew(uid)?;
        self.http.ask(&url, Some(&self.token.insert(token).text), payload)
    }

    fn renew(&mut self, uid: &str) -> Result<Token, CloudError> {
        let mut account = self.account().filter(|account| account.uid == uid).ok_or(CloudError::LoggedOut)?;
        let form = [("grant_type", "refresh_token"), ("refresh_token", &account.refresh_token)];
        let url = self.project.auth_url("securetoken.googleapis.com/v1/token");
        let grant: Grant = match self.http.ask(&url, None, &Payload::Form(&form)) {
            Err(trouble) if trouble.is_one_of(&ENDED) => return self.log_out().and(Err(CloudError::Expired)),
            grant => grant?,
        };
        if grant.user_id != uid {
            return Err(CloudError::Garbled);
        }
        if grant.refresh_token != account.refresh_token {
            account.refresh_token.clone_from(&grant.refresh_token);
            account.write(&self.save_folder)?;
        }
        Ok(grant.token())
    }
}

fn checked(email: &str) -> Result<&str, CloudError> {
    Some(email.trim()).filter(|email| email.contains('@')).ok_or(CloudError::Refused("INVALID_EMAIL".to_owned()))
}
