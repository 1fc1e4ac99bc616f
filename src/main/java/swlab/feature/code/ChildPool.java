package swlab.feature.code;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import swlab.engine.text.Messages;
import swlab.feature.code.jvm.JavaChild;
import swlab.feature.code.problem.Language;
import swlab.feature.files.ChildJvm;

/** Keeps one child of each language waiting, because a JVM that has compiled before is many times quicker. */
final class ChildPool {
    private static final Messages TEXT = Messages.of(ChildPool.class);
    private static final Map<Language, ChildProcess> WAITING = new EnumMap<>(Language.class);

    private ChildPool() {}

    static ChildProcess take(Language language) {
        ChildProcess waiting;
        synchronized (WAITING) {
            waiting = WAITING.remove(language);
        }
        return waiting != null && waiting.isAlive() ? waiting : start(language);
    }

    static void giveBack(Language language, ChildProcess child) {
        boolean kept;
        synchronized (WAITING) {
            kept = child.isAlive() && WAITING.putIfAbsent(language, child) == null;
        }
        if (!kept) {
            child.end();
        }
    }

    private static ChildProcess start(Language language) {
        try {
            return language == Language.JAVA
                    ? new ChildProcess(java())
                    : PythonLaunch.start(
                            PythonLaunch.program().orElseThrow(() -> new NotChecked(TEXT.get("noPython"))));
        } catch (IOException e) {
            throw new NotChecked(TEXT.get("cannotStart", language.title(), String.valueOf(e.getMessage())));
        }
    }

    private static ProcessBuilder java() {
        List<String> options = List.of(
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                // Standard output carries the answers.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr");
        return ChildJvm.running(JavaChild.class, options).redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
