//! Plans the jobs that count Ω, unless they would take too long.

use std::time::Duration;

use divnim::omega::Window;

use super::job::{Job, Need};
use super::resources::Resources;
use crate::failure::Result;
use crate::memory;
use crate::parse::topcoder::Case;

pub fn plan(window: Window, listed: bool, resources: Resources) -> Result<Job> {
    let need = if listed {
        Need::EachNumber
    } else {
        Need::Counts
    };
    let job = Job::new(window, resources, need)?;
    resources.time.allow(job.estimate()).map(|()| job)
}

/// A job for each case. The time limit is for all of them together.
pub fn plan_cases(cases: &[Case], resources: Resources) -> Result<Vec<Job>> {
    let (mut jobs, mut estimate) = (memory::with_capacity(cases.len())?, Duration::ZERO);
    for case in cases {
        let job = Job::new(case.window, resources, Need::Counts)?;
        estimate = estimate.saturating_add(job.estimate());
        jobs.push(job);
    }
    resources.time.allow(estimate).map(|()| jobs)
}
