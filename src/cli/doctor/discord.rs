//! Checks for `make24 doctor` that Discord accepts the token, and how its application is set up.

use std::io::{self, Write};

use super::findings::Findings;
use crate::config::{ApiAccess, Config};
use crate::discord::setup;

pub(super) async fn check(config: &Config, findings: &mut Findings) -> io::Result<()> {
    let access = match ApiAccess::read(config) {
        Ok(Some(access)) => access,
        Ok(None) => return findings.problem("token", setup::missing_token()),
        Err(error) => return findings.problem("network", error),
    };
    let application = match setup::look_up(&access).await {
        Ok(application) => application,
        Err(problem) => return findings.problem(problem.subject, problem.advice),
    };
    findings.ok("token", format!("accepted, for {:?}", application.name))?;
    if application.reads_messages {
        findings.ok("intent", "Message Content is on")?;
    } else {
        findings.note("intent", setup::intent_advice(application.id))?;
    }
    if application.allows_user_installs {
        let link = setup::user_install_link(application.id);
        findings.ok("user install", format!("people can add the app to their account: {link}"))?;
    } else {
        findings.note("user install", setup::user_install_advice(application.id))?;
    }
    if application.problems.is_empty() {
        findings.ok("portal", "no setting keeps the bot from joining or from hearing /24")?;
    }
    for problem in application.problems {
        findings.problem(problem.subject, problem.advice)?;
    }
    writeln!(io::stdout(), "\nInvite the bot: {}", setup::invite_link(application.id))
}
