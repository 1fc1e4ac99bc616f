package swlab.feature.csv;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Durations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.ReadingQuestion.Answer;

/**
 * Turns local times into instants. When summer time ends an hour comes twice, and the rows show which is which by
 * stepping back. Without a zone, times are taken as they stand until such a step, or a jump over the hour that is lost
 * in spring, calls for one.
 */
final class LocalClock {
    private static final Messages TEXT = Messages.of(LocalClock.class);
    private static final long HOUR = 3600 * Durations.SECOND;
    private static final long LONGEST_JUMP = 3 * HOUR;

    /** One zone for each of the usual rules of summer time. */
    private static final List<String> SUGGESTED = List.of(
            "Europe/London",
            "Europe/Berlin",
            "Europe/Athens",
            "America/New_York",
            "America/Santiago",
            "Asia/Jerusalem",
            "Africa/Cairo",
            "Australia/Sydney",
            "Pacific/Auckland");

    private final @Nullable ZoneRules rules;
    private final @Nullable String givenPass;
    private final boolean sorts;
    private final boolean measuresPauses;
    private final int direction;
    private boolean started;
    private long seconds;
    private long nanos;
    private long lastStep;
    private boolean timesRepeat;
    private @Nullable ZoneOffsetTransition repeatedHour;
    private boolean steppedBack;
    private long firstLine;
    private String firstCell = "";

    LocalClock(CsvOptions options, int direction, boolean measuresPauses) {
        this.measuresPauses = measuresPauses;
        String zone = options.get(Setting.ZONE);
        rules = zone == null ? null : ZoneId.of(zone).getRules();
        givenPass = options.get(Setting.REPEATED_HOUR);
        sorts = options.has(Setting.SORT);
        this.direction = direction;
    }

    /** The seconds since 1970 of the time that the column has just read. */
    long place(TimeColumn time, long line) {
        long step = started ? direction * RowTimes.step(time.seconds - seconds, time.nanos - nanos) : Long.MAX_VALUE;
        // In hourly rows the step back shows only as the same time twice.
        boolean back = step < 0 || (step == 0 && !timesRepeat && lastStep >= HOUR);
        if (rules == null && back && step >= -HOUR) {
            askIfPutBack(time, line);
        } else if (rules == null && measuresPauses && isJump(step)) {
            askIfPutForward(time, line);
        }
        timesRepeat |= step == 0 && !back;
        long instant = rules == null ? time.seconds : time.seconds - offset(rules, time, line, back, step);
        timesRepeat |= step == 0 && repeatedHour == null;
        started = true;
        seconds = time.seconds;
        nanos = time.nanos;
        lastStep = step;
        return instant;
    }

    /** Throws if there were rows in a repeated hour, and they did not show which of the two they meant. */
    void leaveRepeatedHour() {
        if (repeatedHour != null && !steppedBack && givenPass == null) {
            throw new ReadingQuestion(
                    Setting.REPEATED_HOUR,
                    firstLine,
                    TEXT.get("whichHour", BadInput.quote(firstCell)),
                    Setting.REPEATED_HOUR.choices());
        }
        repeatedHour = null;
    }

    private int offset(ZoneRules zone, TimeColumn time, long line, boolean back, long step) {
        LocalDateTime local = local(time.seconds);
        ZoneOffsetTransition change = zone.getTransition(local);
        if (change == null || !change.equals(repeatedHour)) {
            leaveRepeatedHour();
            if (change == null) {
                return zone.getOffset(local).getTotalSeconds();
            }
            if (change.isGap()) {
                throw new BadInput("", line, TEXT.get("skippedHour", BadInput.quote(time.cell())));
            }
            repeatedHour = change;
            steppedBack = false;
            firstLine = line;
            firstCell = time.cell();
        } else if (back && (!sorts || step == 0 || step <= -HOUR / 2)) {
            // A shorter step back in rows that are to be sorted is a late row.
            if (steppedBack && step < 0) {
                throw new BadInput("", line, TEXT.get("tangledHour", BadInput.quote(time.cell())));
            }
            steppedBack = true;
        }
        boolean second =
                (givenPass == null || steppedBack) ? steppedBack == (direction > 0) : givenPass.equals("second");
        return (second ? change.getOffsetAfter() : change.getOffsetBefore()).getTotalSeconds();
    }

    /** Whether a step is short, but an hour longer than it might have been. A weekend's pause shows nothing of the kind. */
    private boolean isJump(long step) {
        return step >= HOUR && step <= LONGEST_JUMP && (lastStep == Long.MAX_VALUE || step - lastStep >= HOUR / 2);
    }

    private void askIfPutBack(TimeColumn time, long line) {
        LocalDateTime local = local(time.seconds);
        if (local.getHour() <= 3 || local.getHour() >= 23) {
            askForZone(
                    "whichZone",
                    time,
                    line,
                    zone -> Stream.of(local, local(seconds))
                            .allMatch(each -> zone.getValidOffsets(each).size() > 1));
        }
    }

    private void askIfPutForward(TimeColumn time, long line) {
        LocalDateTime from = local(Math.min(seconds, time.seconds));
        LocalDateTime to = local(Math.max(seconds, time.seconds));
        if (from.getHour() <= 3 || from.getHour() >= 21) {
            askForZone("lostHour", time, line, zone -> {
                ZoneOffsetTransition next = zone.nextTransition(from.toInstant(zone.getOffset(from)));
                return next != null && next.isGap() && !next.getDateTimeAfter().isAfter(to);
            });
        }
    }

    /** Asks only if the clocks of a known zone would explain the step. */
    private static void askForZone(String question, TimeColumn time, long line, Predicate<ZoneRules> explains) {
        List<Answer> answers = new ArrayList<>();
        Stream.concat(Stream.of(ZoneId.systemDefault().getId()), SUGGESTED.stream())
                .distinct()
                .filter(zone -> explains.test(ZoneId.of(zone).getRules()))
                .forEach(zone -> answers.add(new Answer(Setting.ZONE, zone, "")));
        if (!answers.isEmpty()) {
            answers.add(new Answer(Setting.ZONE, "UTC", TEXT.get("answer.noChange")));
            throw new ReadingQuestion(line, TEXT.get(question, BadInput.quote(time.cell())), answers);
        }
    }

    private static LocalDateTime local(long seconds) {
        return LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
    }
}
