package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;

@Tag("process")
class HtmlTest {
    /** Uses the page as a reader would, and leaves what it showed after each action in the page for the test to read. */
    private static final String READER = """
            <script>
            const seen = [];
            const look = () => seen.push(document.getElementById("caption").textContent);
            const press = (key) => { document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })); look(); };
            const touch = (type, clientX) => document.getElementById("stage")
                .dispatchEvent(new PointerEvent(type, { clientX, isPrimary: true, pointerType: "touch" }));
            const swipe = (from, to) => { touch("pointerdown", from); touch("pointerup", to); look(); };
            look();
            ["ArrowLeft", "ArrowRight", "PageDown", "PageUp", "ArrowDown", "End", "ArrowRight", "Home"].forEach(press);
            swipe(600, 600); swipe(300, 100); swipe(500, 700); swipe(40, 40);
            document.getElementById("next").click(); look();
            seen.push(document.querySelector("h1").textContent);
            seen.push([...document.querySelectorAll("#stage text")].map((text) => text.textContent).join(" "));
            document.body.textContent = "SEEN:" + seen.map(encodeURIComponent).join(",") + ":SEEN";
            </script>
            """;

    /** Stops every step in mid-air, and says for each part of a new box whether it is on that box. */
    private static final String WATCHER = """
            <script>
            const seen = [];
            for (let step = 1; step < run.steps.length; step++) {
              document.getElementById("next").click();
              document.getAnimations().forEach((glide) => { glide.pause(); glide.currentTime = run.motion * 0.3; });
              const [before, drawn] = [step - 1, step].map((index) => shapesOf(run.steps[index]));
              const place = (index) => document.getElementById("stage").children[index].getBoundingClientRect();
              drawn.forEach((shape, index) => {
                const box = drawn.findIndex((other) => other.key === shape.box);
                if (box >= 0 && !before.some((other) => other.key === shape.box)) {
                  const [part, whole] = [place(index), place(box)];
                  const on = Math.abs(part.x + part.width / 2 - whole.x - whole.width / 2) <= whole.width / 2
                      && Math.abs(part.y + part.height / 2 - whole.y - whole.height / 2) <= whole.height / 2;
                  seen.push((on ? "on " : "off ") + shape.svg.match(/<(\\w+)/)[1]);
                }
              });
            }
            document.body.textContent = "SEEN:" + [...new Set(seen)].map(encodeURIComponent).join(",") + ":SEEN";
            </script>
            """;

    /** Stops every step at five moments, and says whether each text that is fading in touches one that was there. */
    private static final String PROOFREADER = """
            <script>
            const seen = [];
            const letters = (group) => {
              const line = group.getBoundingClientRect();
              return [line.left + 1, line.right - 1, line.top + line.height / 4, line.bottom - line.height / 4];
            };
            const touch = (a, b) => a[0] < b[1] && b[0] < a[1] && a[2] < b[3] && b[2] < a[3];
            for (let step = 1; step < run.steps.length; step++) {
              document.getElementById("next").click();
              const known = shapesOf(run.steps[step - 1]).map((shape) => shape.key);
              const groups = [...document.getElementById("stage").children];
              const isOld = (group) => known.includes(shapesOf(run.steps[step])[groups.indexOf(group)].key);
              const texts = groups.filter((group) => group.querySelector("text"));
              for (const moment of [0.2, 0.35, 0.5, 0.65, 0.8]) {
                document.getAnimations().forEach((glide) => { glide.pause(); glide.currentTime = run.motion * moment; });
                const old = texts.filter(isOld).map(letters);
                for (const text of texts) {
                  const opacity = Number(getComputedStyle(text).opacity);
                  if (opacity > 0 && opacity < 1) {
                    seen.push(old.some((other) => touch(letters(text), other)) ? "touches: " + text.textContent : "clear");
                  }
                }
              }
            }
            document.body.textContent = "SEEN:" + [...new Set(seen)].map(encodeURIComponent).join(",") + ":SEEN";
            </script>
            """;

    @TempDir
    Path folder;

    @Test
    void thePageNeedsNothingFromOutside() throws IOException {
        String page = Exports.text(Exports.ARTICLE, Format.HTML);

        assertThat(page)
                .doesNotContain("http", "src=", "url(", "@import", "{{")
                .containsOnlyOnce("href=")
                .contains("href=\"data:,\"");
    }

    @Test
    void aUsersTextStaysText() throws IOException {
        Playback playback = Runs.open(Exports.AWKWARD);
        String page = Exports.text(Exports.AWKWARD, Format.HTML);
        int start = page.indexOf("application/json\">") + "application/json\">".length();

        Map<String, Object> run = JSON.std.mapFrom(page.substring(start, page.indexOf("</script>", start)));

        assertThat(page)
                .doesNotContain("<b>", "<!--")
                .containsOnlyOnce("use strict")
                .containsOnlyOnce("</title>");
        assertThat((List<?>) run.get("steps"))
                .extracting(step -> String.valueOf(((Map<?, ?>) step).get("caption")))
                .isEqualTo(IntStream.rangeClosed(0, 7)
                        .mapToObj(done -> playback.frame(Position.after(done)).caption(0, false))
                        .toList());
    }

    @Test
    void keysAndTouchStepThroughTheRunInABrowser() throws Exception {
        Playback playback = Runs.open(Exports.AWKWARD);
        List<Position> lines = Runs.positions(playback);
        int whole = lines.indexOf(Position.after(1));
        int last = lines.size() - 1;
        byte[] page = Exports.bytes(new Export(
                playback, Format.HTML, ExportSettings.of(playback).withSpan(new OperationRange(1, 7, true))));

        List<String> seen = browse(new String(page, StandardCharsets.UTF_8).replace("</body>", READER + "</body>"));

        assertThat(seen.subList(0, 14))
                .isEqualTo(IntStream.of(0, 0, 1, 2, 1, whole, last, last, 0, 1, 2, 1, 0, 1)
                        .mapToObj(index -> playback.frame(lines.get(index)).caption(0, true))
                        .toList());
        assertThat(seen.get(14)).isEqualTo(playback.scenario().title());
        assertThat(seen.get(15)).contains("=1+2", "</script>", "<!--");
    }

    @Test
    void aFlyingCellCarriesItsLabelCoinAndRegistersInABrowser() throws Exception {
        String page = Exports.text("algorithms two-stack\naggregation distinct\nwindow 4\npush 1..6", Format.HTML);

        // A coin is a rect with round corners.
        assertThat(browse(page.replace("</body>", WATCHER + "</body>")))
                .containsExactlyInAnyOrder("on text", "on rect", "on polyline");
    }

    @Test
    void aNewLabelWaitsForAGlidingOneToPassInABrowser() throws Exception {
        String page = Exports.text(Exports.ARTICLE, Format.HTML);

        assertThat(browse(page.replace("</body>", PROOFREADER + "</body>"))).containsExactly("clear");
    }

    private List<String> browse(String page) throws Exception {
        Optional<Path> browser = Stream.of(System.getenv("PATH").split(java.io.File.pathSeparator))
                .flatMap(bin -> Stream.of("chromium", "google-chrome").map(name -> Path.of(bin, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(browser.isPresent(), "Chromium is not installed");
        List<String> command =
                new ArrayList<>(List.of(browser.get().toString(), "--user-data-dir=" + folder.resolve("profile")));
        command.addAll(List.of("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"));
        command.addAll(
                List.of("--disable-background-networking", "--disable-component-update", "--window-size=1000,700"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of(
                "--dump-dom",
                Files.writeString(folder.resolve("run.html"), page).toUri().toString()));
        Path dump = folder.resolve("dump.html");
        Process process = new ProcessBuilder(command)
                .redirectOutput(dump.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroy();
        }
        assumeTrue(Files.size(dump) > 0, "Chromium cannot start here, or may not read temporary files");
        Matcher seen = Pattern.compile("<body>SEEN:(.*):SEEN").matcher(Files.readString(dump));
        assertThat(seen.find()).as("the page's script ran").isTrue();
        return Stream.of(seen.group(1).split(","))
                .map(text -> java.net.URLDecoder.decode(text, StandardCharsets.UTF_8))
                .toList();
    }
}
