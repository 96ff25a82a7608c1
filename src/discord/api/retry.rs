//! Repeats a request after a failure that may pass, such as a timeout or a rate limit, with growing
//! delays.

use std::time::Duration;

use super::failure::{Failure, FailureKind};

const DELAY_MILLIS: [u64; 4] = [300, 1000, 3000, 8000];
/// The least delay after a 429 that does not say how long to wait.
const BLIND_WAIT: Duration = Duration::from_secs(1);
/// A longer rate limit is not waited out, since nobody would remember the game by then.
const WORTH_WAITING: Duration = Duration::from_mins(2);

/// One try at a request that answers with a `T`.
pub(in crate::discord) trait ApiCall<T>:
    Future<Output = Result<T, Failure>>
{
}

impl<T, F: Future<Output = Result<T, Failure>>> ApiCall<T> for F {}

/// Repeats an attempt while its failure may pass. It must be harmless to repeat.
pub(in crate::discord) async fn retrying<T, F: ApiCall<T>>(
    mut attempt: impl FnMut() -> F,
) -> Result<T, Failure> {
    let mut delays = DELAY_MILLIS.into_iter().map(Duration::from_millis);
    loop {
        // Boxed, so that the thousands of channels that wait their turn stay small.
        let result = Box::pin(attempt()).await;
        let delay = match (result.as_ref().err().map(|failure| failure.kind), delays.next()) {
            (Some(FailureKind::Transient), Some(delay)) => delay,
            (Some(FailureKind::RateLimited), Some(delay)) => delay.max(BLIND_WAIT),
            (Some(FailureKind::MustWait(wait)), Some(_)) if is_worth_waiting(wait) => wait,
            _ => return result,
        };
        tokio::time::sleep(delay).await;
    }
}

pub(in crate::discord) fn is_worth_waiting(wait: Duration) -> bool {
    wait <= WORTH_WAITING
}

#[cfg(test)]
mod tests {
    use tokio::time::Instant;

    use super::*;

    /// The second of each attempt, when the first is told to wait and any other succeeds.
    async fn attempts_after(wait: Duration) -> Vec<u64> {
        let (start, mut attempts) = (Instant::now(), Vec::new());
        _ = retrying(|| {
            attempts.push(start.elapsed().as_secs());
            let outcome = if attempts.len() == 1 { Err(Failure::must_wait(wait)) } else { Ok(()) };
            std::future::ready(outcome)
        })
        .await;
        attempts
    }

    #[tokio::test(start_paused = true)]
    async fn a_minute_is_waited_out_and_an_hour_is_not_retried() {
        assert_eq!(attempts_after(Duration::from_secs(65)).await, [0, 65]);
        assert_eq!(attempts_after(Duration::from_hours(1)).await, [0]);
    }
}
