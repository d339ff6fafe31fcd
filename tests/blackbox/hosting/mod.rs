//! Running a server: settings, limits, failures and upgrades.

mod backups;
mod compose;
mod fault_run;
mod guards;
mod https;
mod load_run;
mod observability;
mod outages;
mod postgres_tls;
mod private;
mod proxy;
mod restarts;
mod schemas;
mod startup;
mod tls;
mod upgrade;
mod upkeep;
mod web_client;
mod webhooks;
