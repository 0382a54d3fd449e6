id: free-programs
version: '1.1'
method: lab
name: Free programs, measured
description: >-
  Free command-line programs, each run three times on ten tasks a job. Code computes every value, and nobody
  rates anything. The test material was written for these tests by a language model and is public. Each program
  has one command for all its jobs, with no tuning for a task.
effective: 2026-12-30

# Ours, not the source's: one tool is above another when its lead exceeds their margin on the same tasks.
# The source's rule, which version 1.0 has, is `ties: overlap`: its whole 90% interval must be higher.
ties: paired

dimensions:
  characters:
    name: Characters
    description: 1 − the character error rate. Case and punctuation count; line breaks and runs of spaces do not.
  words:
    name: Words
    description: 1 − the word error rate, whatever the case and punctuation.
  amounts:
    name: Amounts
    description: The share of a receipt's prices that appear exactly, and whether the total is right and beside its label.
  intelligibility:
    name: Words heard
    description: 1 − the word error rate of what the speech recogniser PocketSphinx hears.
  whole_numbers:
    name: Whole number heard
    description: Whether the recogniser hears the number without a single wrong word.
  speed:
    name: Speed
    description: The time from starting the program to its exit, loading included.
  reliability:
    name: Reliability
    description: How seldom the program crashes, writes no file or runs out of time. Wrong text is no failure here.
categories:
  ocr:
    name: Reading text from pictures
    description: Optical character recognition of printed English, by programs that run on your own machine.
    retest_days: 365
    weights: {characters: 45, words: 40, speed: 10, reliability: 5}
    anchors: &anchors
      speed:
        of: latency_ms
        steps:
          - {below: 1000, score: 10}
          - {below: 10000, score: 7}
        otherwise: 3
        note: The steps are a factor of ten apart, because the machine was doing other work during the runs.
      reliability:
        of: failure_rate
        steps:
          - {up_to: 0, score: 10}
          - {below: 0.05, score: 8}
          - {below: 0.2, score: 5}
        otherwise: 1
  speech:
    name: Speaking text aloud
    description: Speech synthesis in American English, by programs that run on your own machine.
    retest_days: 365
    weights: {intelligibility: 85, speed: 10, reliability: 5}
    anchors: *anchors
jobs:
  ocr.print:
    name: Read clean print
    category: ocr
    description: Ten passages of three lines at 300 dpi, in common typefaces from 8 to 12 points.
    limits: >-
      The pictures are drawn by a computer, so they are cleaner than any scan. They hold one column of English, and
      show nothing about layout, tables, handwriting or other languages. Times are mostly start-up, which a long
      document would spread thin, and were taken on a shared machine whose load each run records.
  ocr.scans:
    name: Read poor scans
    category: ocr
    description: Ten passages of three lines, each spoilt in another way, such as blur, speckle, skew or shadow.
    limits: >-
      The damage is simulated, and how severe each kind is was our choice. No picture is cleaned, straightened or
      enlarged first, which could help any of these programs. Times are mostly start-up, and were taken on a shared
      machine whose load each run records.
  ocr.receipts:
    name: Read till receipts
    category: ocr
    description: Ten receipts from invented shops at 203 dpi, some faded, crooked or creased. The amounts weigh most.
    weights: {amounts: 45, characters: 25, words: 15, speed: 10, reliability: 5}
    limits: >-
      The receipts are drawn by a computer in two typeface families, and are not photographs. Their letters are
      smaller than Ocrad's help recommends, and are not enlarged. A price counts wherever it appears, so the test
      cannot show that it was matched to its item. Times are mostly start-up, and were taken on a shared machine
      whose load each run records.
  speech.sentences:
    name: Speak sentences clearly
    category: speech
    description: Ten short sentences, spoken by the program and written down again by a speech recogniser.
    limits: >-
      The listener is a program, PocketSphinx, which also mishears people. Its model is of human speech, so it is
      likely to be harder on the synthetic sound of eSpeak and eSpeak NG than a person would be, and small changes
      in encoding change what it hears from them. The test says nothing about how pleasant a voice is, or about a
      program's other voices. Times were taken on a shared machine whose load each run records.
  speech.numbers:
    name: Speak numbers clearly
    category: speech
    description: Ten numbers written in digits, such as 2,396 and $75, which the program must put into words.
    weights: {intelligibility: 45, whole_numbers: 40, speed: 10, reliability: 5}
    limits: >-
      The listener is a program, PocketSphinx, that may choose among number words only, so a slip may be the
      listener's and not the speaker's. Its model is of human speech, which is likely to put eSpeak and eSpeak NG at
      a disadvantage. Dates, years and telephone numbers are left out, since they have several right readings. Times
      were taken on a shared machine whose load each run records.
