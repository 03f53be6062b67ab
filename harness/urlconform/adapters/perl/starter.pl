# An urlconform adapter: one function for each operation that your library has.
# Replace the bodies with calls to your library. Call reject() where it rejects the input.
use strict;
use warnings;
use FindBin;
use lib $FindBin::Bin;
use Protocol;

serve(name => 'my-url', version => '0.1', ops => {
    url_encode => sub { $_[0]{text} =~ s/([^A-Za-z0-9._~-])/sprintf '%%%02X', ord $1/ger },
    url_decode => sub {
        my $text = $_[0]{text};
        reject('malformed escape') if $text =~ /%(?![0-9A-Fa-f]{2})/;
        return $text =~ s/%(..)/chr hex $1/ger;
    },
});
