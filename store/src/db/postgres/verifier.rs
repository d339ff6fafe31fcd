//! Checks PostgreSQL's certificate as libpq does.
//!
//! PostgreSQL's manual makes certificates that the web's rules refuse: of version 1, with the name
//! only as the common name, or as their own root.

use std::net::IpAddr;

use rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor,
    },
    crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key},
    pki_types::{CertificateDer, ServerName, UnixTime},
};
use x509_parser::prelude::{GeneralName, X509Certificate, X509Version, parse_x509_certificate};

/// Bounds the search for a chain to a version 1 certificate.
const MAX_INTERMEDIATES: usize = 4;

#[derive(Debug)]
pub struct Verifier {
    /// Without them, any certificate will do.
    pub roots: Option<Roots>,
    /// The host that it must be for.
    pub name: Option<String>,
    pub algorithms: WebPkiSupportedAlgorithms,
}

#[derive(Debug)]
pub struct Roots {
    store: RootCertStore,
    /// Those that the host named. No public authority signs what the web's rules refuse.
    own: Vec<CertificateDer<'static>>,
}

impl Roots {
    pub fn own(own: Vec<CertificateDer<'static>>) -> Self {
        let mut store = RootCertStore::empty();
        store.add_parsable_certificates(own.iter().cloned());
        Self { store, own }
    }

    pub fn of_system() -> Self {
        Self { own: Vec::new(), ..Self::own(rustls_native_certs::load_native_certs().certs) }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(Roots { store, own }) = &self.roots else {
            return Ok(ServerCertVerified::assertion());
        };
        let certificate = parse(shown)?;
        let is_own_root = own.contains(shown) && certificate.subject() == certificate.issuer();
        if is_own_root || certificate.version() == X509Version::V1 {
            if !is_current(&certificate, now) {
                return Err(CertificateError::Expired.into());
            }
            let intermediates =
                parse_all(&intermediates[..intermediates.len().min(MAX_INTERMEDIATES)]);
            if !is_own_root && !leads_to_root(&certificate, 0, &intermediates, &parse_all(own), now)
            {
                return Err(CertificateError::UnknownIssuer.into());
            }
        } else {
            let algorithms = self.algorithms.all;
            verify_server_cert_signed_by_trust_anchor(
                &shown.try_into()?,
                store,
                intermediates,
                now,
                algorithms,
            )?;
        }
        match &self.name {
            Some(name) if !is_for(&certificate, name) => {
                Err(Error::General(format!("the certificate is not valid for name {name:?}")))
            }
            _ => Ok(ServerCertVerified::assertion()),
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let certificate = parse(shown)?;
        let key = &certificate.public_key().subject_public_key.data;
        let of_scheme =
            self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let mut algorithms = of_scheme.flat_map(|(_, algorithms)| *algorithms);
        let is_signed =
            algorithms.any(|it| it.verify_signature(key, message, signed.signature()).is_ok());
        is_signed
            .then(HandshakeSignatureValid::assertion)
            .ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let certificate = parse(shown)?;
        let key = certificate.public_key().raw.into();
        verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn parse<'a>(der: &'a CertificateDer<'_>) -> Result<X509Certificate<'a>, Error> {
    parse_x509_certificate(der).map(|(_, it)| it).or(Err(CertificateError::BadEncoding.into()))
}

fn parse_all<'a>(all: &'a [CertificateDer<'_>]) -> Vec<X509Certificate<'a>> {
    all.iter().filter_map(|it| parse(it).ok()).collect()
}

fn is_current(certificate: &X509Certificate, now: UnixTime) -> bool {
    let validity = certificate.validity();
    (validity.not_before.timestamp()..=validity.not_after.timestamp())
        .contains(&now.as_secs().cast_signed())
}

/// `depth` is how many intermediates the chain has so far.
fn leads_to_root(
    certificate: &X509Certificate,
    depth: usize,
    intermediates: &[X509Certificate],
    roots: &[X509Certificate],
    now: UnixTime,
) -> bool {
    let has_signed = |issuer: &X509Certificate| {
        issuer.subject() == certificate.issuer()
            && is_current(issuer, now)
            && certificate.verify_signature(Some(issuer.public_key())).is_ok()
    };
    let may_sign = |issuer: &X509Certificate| {
        let constraints = issuer.basic_constraints().ok().flatten().map(|it| it.value);
        constraints.is_some_and(|it| it.ca && it.path_len_constraint.is_none_or(|most| depth <= most as usize))
            && issuer.key_usage().is_ok_and(|usage| usage.is_none_or(|it| it.value.key_cert_sign()))
            // We do not check names against these, so an authority that has them signs nothing.
            && matches!(issuer.name_constraints(), Ok(None))
    };
    let leads_on = |issuer| {
        depth < intermediates.len() && leads_to_root(issuer, depth + 1, intermediates, roots, now)
    };
    roots.iter().any(|it| (it.version() == X509Version::V1 || may_sign(it)) && has_signed(it))
        || intermediates.iter().any(|it| may_sign(it) && has_signed(it) && leads_on(it))
}

/// The common name counts only if there is no alternative name of the host's kind.
fn is_for(certificate: &X509Certificate, host: &str) -> bool {
    let address = host.parse::<IpAddr>().ok().map(|it| match it {
        IpAddr::V4(it) => it.octets().to_vec(),
        IpAddr::V6(it) => it.octets().to_vec(),
    });
    let Ok(alternatives) = certificate.subject_alternative_name() else { return false };
    let mut has_own_kind = false;
    for name in alternatives.iter().flat_map(|it| &it.value.general_names) {
        match name {
            GeneralName::DNSName(name) if name_matches(name, host) => return true,
            GeneralName::IPAddress(bytes) if address.as_deref() == Some(bytes) => return true,
            GeneralName::DNSName(_) => has_own_kind |= address.is_none(),
            GeneralName::IPAddress(_) => has_own_kind |= address.is_some(),
            _ => {}
        }
    }
    let common_name =
        certificate.subject().iter_common_name().next().and_then(|it| it.as_str().ok());
    !has_own_kind && common_name.is_some_and(|name| name_matches(name, host))
}

/// A star stands for the first label.
fn name_matches(name: &str, host: &str) -> bool {
    match name.strip_prefix("*.").zip(host.split_once('.')) {
        Some((domain, (_, rest))) => domain.eq_ignore_ascii_case(rest),
        None => name.eq_ignore_ascii_case(host),
    }
}
