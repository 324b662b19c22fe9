//! Certificates and proxies come from the environment, so each case asks from a process of its own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

use super::*;

const URL: &str = "STARFEATHER_TEST_URL";

#[test]
#[ignore = "run by the other tests"]
fn asker() {
    let variable = |name: &str| name.starts_with("STARFEATHER").then(|| "demo".to_owned());
    let project = Project::find(Path::new("no-such-folder"), variable).unwrap().unwrap();
    let http = Http::new(&project, Timeouts { timeout: Duration::from_secs(60), ..Timeouts::default() });
    let answer = http.ask_once::<Value>(&std::env::var(URL).unwrap(), &Payload::Query(&[]));
    crate::text::print(format_args!("answer: {answer:?}"));
}

fn ask(port: u16, variables: &[(&str, &str)]) -> String {
    let mut asker = Command::new(std::env::current_exe().unwrap());
    asker.args(["--ignored", "--nocapture", "http::tests::asker"]).env_clear().envs(variables.iter().copied());
    let said =
        String::from_utf8(asker.env(URL, format!("https://127.0.0.1:{port}/")).output().unwrap().stdout).unwrap();
    said.lines().find_map(|line| Some(line.split_once("answer: ")?.1.to_owned())).expect(&said)
}

fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

/// With a certificate of its own making, which it leaves in `folder`.
fn school_server(folder: &Path) -> u16 {
    let make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out school.pem -subj /CN=school \
                -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    let made = Command::new("openssl").args(make.split_whitespace()).current_dir(folder).output();
    assert!(made.expect("openssl is missing: scripts/test installs it").status.success());
    let chain = vec![CertificateDer::from_pem_file(folder.join("school.pem")).unwrap()];
    let key = PrivateKeyDer::from_pem_file(folder.join("key.pem")).unwrap();
    let config = Arc::new(
        rustls::ServerConfig::builder_with_provider(crypto())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(chain, key)
            .unwrap(),
    );
    let (listener, port) = listen();
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let mut stream = rustls::StreamOwned::new(rustls::ServerConnection::new(config.clone()).unwrap(), socket);
            if stream.read(&mut [0; 4096]).is_ok() {
                let _ = stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}");
            }
        }
    });
    port
}

#[test]
fn a_certificate_is_trusted_if_the_system_has_it_and_is_otherwise_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (port, store) = (school_server(folder.path()), folder.path().join("school.pem"));
    assert_eq!(ask(port, &[("SSL_CERT_FILE", store.to_str().unwrap())]), "Ok(Object {})");
    assert_eq!(ask(port, &[]), r#"Err(Untrusted("UnknownIssuer"))"#);
}

#[test]
fn a_proxy_that_refuses_or_is_down_is_named_without_its_password() {
    let ((proxy, port), closed) = (listen(), listen().1);
    std::thread::spawn(move || {
        for mut socket in proxy.incoming().flatten() {
            BufReader::new(&socket).lines().map_while(Result::ok).find(String::is_empty);
            let _ = socket.write_all(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n");
        }
    });
    for port in [port, closed] {
        let answer = ask(closed, &[("HTTPS_PROXY", &format!("http://pupil:secret@127.0.0.1:{port}"))]);
        assert_eq!(answer, format!(r#"Err(Proxy("127.0.0.1:{port}"))"#));
    }
    assert_eq!(ask(closed, &[]), "Err(Offline)");
}

#[test]
fn a_limit_that_has_been_reached_is_not_blamed_on_the_project_s_key() {
    let cases = [
        (400, "RESET_PASSWORD_EXCEED_LIMIT", "cloud-too-many-resets"),
        (400, "QUOTA_EXCEEDED : Exceeded quota for verifying passwords.", "cloud-over-quota"),
        (429, "QUOTA_EXCEEDED", "cloud-over-quota"),
    ];
    for (status, message, advice) in cases {
        let body = serde_json::json!({ "error": { "message": message } }).to_string();
        assert_eq!(read::<Value>(status, body.as_bytes()).unwrap_err().words().key, advice);
    }
}
