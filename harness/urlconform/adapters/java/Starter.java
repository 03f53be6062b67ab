// An urlconform adapter: one function for each operation that your library has.
// Replace the bodies with calls to your library.
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;

final class Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(
        "my-url",
        "0.1",
        // The exceptions with which your library rejects an input. Any other is a crash.
        List.of(IllegalArgumentException.class),
        Map.of("form_encode", input -> URLEncoder.encode(input.get("text").getAsString(), UTF_8)));
  }
}
