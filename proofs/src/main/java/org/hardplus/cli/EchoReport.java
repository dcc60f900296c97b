package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import org.hardplus.checker.Display;
import org.hardplus.rbm.input.Echo;

/** Shows what a command read, as text or as the JSON field "read". */
final class EchoReport {
  private EchoReport() {}

  static void print(PrintWriter out, Echo echo) {
    echo.lines().forEach(line -> out.println(Display.line(line)));
  }

  static void write(JsonGenerator json, Echo echo) throws IOException {
    json.writeObjectFieldStart("read");
    json.writeStringField("kind", echo.kind().word());
    json.writeStringField("source", echo.source());
    json.writeNumberField("n", echo.n());
    json.writeNumberField("count", echo.count());
    JsonOption.strings(json, "first", echo.first());
    JsonOption.strings(json, "notes", echo.notes());
    json.writeEndObject();
  }
}
