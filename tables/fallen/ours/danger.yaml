# Written by benchmarks/danger.py: 2,000 fights for each line. Do not edit.
# Rules: da77ce46b18e
#
# There is a line for the standard party at each of Rank 6, 8, 10 and 12. It gives the Rank at which
# the creature meets them, and its turns in a round. Four chances in thousandths follow: the party
# wins, someone loses a Rank, someone is brought to zero, someone dies. The last figure is the mean
# length, in tenths of a round. `inputs` is a digest of the creature and the party.

danger:
  about: The version of each creature that suits each party, and how an open fight goes
  fields: [inputs, figures]
  rows:
    - text: Aesche Giant, Rank 8
      inputs: "c382f34369f7"
      figures: |
        8 1 1000 184 6 0 18
        10 2 1000 504 14 2 26
        12 1 1000 340 0 0 32
        12 3 1000 740 9 2 32
    - text: Aesche Giant, Rank 10
      inputs: "9bf7dc99b817"
      figures: |
        10 1 1000 302 26 9 26
        12 2 1000 652 42 12 32
        12 3 1000 770 26 7 32
        20 3 1000 860 22 8 38
    - text: Blood Sack Moth, Rank 12
      inputs: "f14db1e93e10"
      figures: |
        12 1 1000 563 107 41 36
        12 2 1000 776 97 40 36
        20 2 1000 843 60 26 43
        20 3 1000 926 60 28 43
    - text: Bogge Trolle, Rank 6
      inputs: "61b4d380d2ae"
      figures: |
        6 1 1000 162 6 1 15
        6 2 1000 255 4 0 14
        10 3 1000 677 16 4 28
        10 4 1000 784 22 9 28
    - text: Bogge Trolle, Rank 8
      inputs: "cc8eaa06683c"
      figures: |
        8 1 1000 246 18 5 21
        10 2 1000 582 29 6 28
        10 3 1000 677 16 4 28
        20 3 1000 884 30 10 41
    - text: Bogge Trolle, Rank 10
      inputs: "e15980d0da3a"
      figures: |
        10 1 1000 359 31 10 29
        10 2 1000 582 29 6 28
        12 3 1000 808 32 12 34
        20 3 1000 884 30 10 41
    - text: Bone Collector, Rank 6
      inputs: "83c498530d6b"
      figures: |
        6 1 1000 186 34 8 15
        8 2 1000 328 47 14 18
        8 3 1000 373 44 14 18
        10 3 1000 571 30 10 25
    - text: Bone Collector, Rank 8
      inputs: "c3012b3ea506"
      figures: |
        8 1 1000 260 56 14 19
        8 2 1000 328 47 14 18
        12 2 1000 646 36 8 33
        12 3 1000 752 50 19 34
    - text: Bone Collector, Rank 10
      inputs: "161357c07f1b"
      figures: |
        10 1 1000 400 92 30 26
        10 2 1000 524 88 36 26
        20 2 1000 779 91 32 41
        20 3 1000 876 111 54 41
    - text: Dead Knight, Rank 10
      inputs: "6969bb0397b3"
      figures: |
        10 1 1000 388 42 12 26
        10 2 1000 622 38 12 26
        20 2 1000 833 51 14 40
        20 3 1000 932 64 24 42
    - text: Demon Boar, Rank 10
      inputs: "f613851dfbf1"
      figures: |
        10 1 1000 668 170 70 31
        12 2 996 863 213 108 38
        20 2 997 926 132 72 46
        20 3 998 950 118 69 45
    - text: Galdr, Rank 4
      inputs: "0ed3ed18b555"
      figures: |
        4 1 1000 120 0 0 10
        4 2 1000 206 2 0 10
        8 1 1000 292 0 0 21
        10 1 1000 402 0 0 30
    - text: Galdr, Rank 8
      inputs: "1160d4473c11"
      figures: |
        8 1 1000 309 29 11 21
        8 2 1000 468 24 8 20
        12 2 1000 776 28 14 38
        12 3 1000 856 40 20 39
    - text: Galdr, Rank 10
      inputs: "bc5dfa08b208"
      figures: |
        10 1 1000 510 94 34 31
        10 2 1000 688 68 26 30
        20 2 1000 886 90 45 47
        20 3 1000 938 112 60 48
    - text: Giant Flay Spider, Rank 10
      inputs: "6d04195cfea8"
      figures: |
        10 1 1000 592 109 55 34
        12 2 998 878 179 102 42
        20 2 1000 920 122 79 51
        20 3 994 967 136 96 51
    - text: Giant Rat, Rank 6
      inputs: "f247b6bf1885"
      figures: |
        6 1 970 913 650 403 57
        8 1 950 973 652 462 90
        10 1 865 996 733 615 128
        12 1 832 1000 744 654 164
    - text: Giant Rat, Rank 8
      inputs: "afab491aff8b"
      figures: |
        8 1 730 992 912 738 94
        10 1 637 1000 909 798 123
        12 1 632 1000 890 801 157
        20 1 494 1000 925 862 180
    - text: Giant Rat, Rank 10
      inputs: "30b409573bd5"
      figures: |
        10 1 319 998 984 939 102
        12 1 384 1000 968 916 137
        20 1 281 1000 982 956 156
        20 2 86 1000 999 997 102
    - text: Grigling, Rank 4
      inputs: "08d49d89bf24"
      figures: |
        4 1 1000 108 0 0 10
        6 1 1000 107 0 0 11
        8 1 1000 180 0 0 16
        10 1 1000 273 0 0 24
    - text: Grigling, Rank 8
      inputs: "008e32415eae"
      figures: |
        8 1 1000 206 14 5 16
        10 2 1000 530 26 4 23
        10 3 1000 628 12 2 23
        12 4 1000 842 29 8 29
    - text: Grigling, Rank 10
      inputs: "1ecdfef304d7"
      figures: |
        10 1 1000 454 48 14 24
        12 2 1000 702 62 18 30
        12 3 1000 796 36 13 29
        20 3 1000 884 34 14 35
    - text: Headless Rider & Demon Steed, Rank 8
      inputs: "9d988c0a3a3e"
      figures: |
        8 1 1000 667 216 78 30
        8 2 1000 786 196 79 29
        10 2 1000 946 240 125 43
        20 1 1000 980 158 78 75
    - text: Headless Rider & Demon Steed, Rank 10
      inputs: "396b28de5589"
      figures: |
        10 1 995 925 570 274 46
        10 2 996 959 532 346 45
        12 2 997 992 538 346 61
        20 2 989 998 645 478 81
    - text: Magician, Rank 6
      inputs: "cb375a7ee6a6"
      figures: |
        6 1 1000 102 4 2 15
        6 2 1000 160 1 0 16
        10 2 1000 449 2 0 34
        12 3 1000 748 7 3 44
    - text: Magician, Rank 8
      inputs: "4c035c5e191b"
      figures: |
        8 1 1000 177 14 5 23
        8 2 1000 326 7 1 25
        12 2 1000 590 4 2 43
        20 3 1000 877 26 12 53
    - text: Magician, Rank 10
      inputs: "bd7e108db324"
      figures: |
        10 1 1000 309 34 12 33
        12 2 1000 676 62 28 44
        20 2 1000 734 18 10 51
        20 3 1000 877 26 12 53
    - text: Mob, Rank 8
      inputs: "c9cd487793e7"
      figures: |
        8 1 1000 206 8 2 17
        8 2 1000 314 6 2 17
        10 3 1000 609 11 2 25
        12 3 1000 731 11 0 31
    - text: Mob, Rank 10
      inputs: "586db6f5445d"
      figures: |
        10 1 1000 308 22 4 25
        10 2 1000 516 18 5 25
        12 3 1000 760 28 8 31
        20 3 1000 841 22 6 37
    - text: Murderous Noble, Rank 6
      inputs: "972345aa0fbb"
      figures: |
        6 1 1000 279 30 10 21
        6 4 1000 451 46 14 20
        8 4 1000 650 29 9 26
        10 5 1000 867 50 18 33
    - text: Murderous Noble, Rank 8
      inputs: "999bccac4acf"
      figures: |
        8 1 1000 373 54 15 26
        8 3 1000 584 50 18 26
        12 3 1000 862 48 19 39
        12 4 1000 909 44 16 40
    - text: Murderous Noble, Rank 10
      inputs: "14952ff615c7"
      figures: |
        10 1 1000 464 71 20 33
        12 2 1000 757 71 22 40
        12 3 1000 862 48 19 39
        20 3 1000 910 34 13 46
    - text: Nuckelavee, Rank 12
      inputs: "d8bcf972327b"
      figures: |
        12 1 1000 402 42 22 41
        12 2 1000 705 66 36 42
        20 2 1000 802 28 20 50
        20 3 999 922 68 54 51
    - text: Reegant, Rank 8
      inputs: "fe544666da5c"
      figures: |
        8 1 1000 672 218 118 57
        8 2 996 858 198 122 56
        10 2 998 938 184 118 79
        12 2 998 980 192 136 101
    - text: Reegant, Rank 10
      inputs: "f5eb484a817f"
      figures: |
        10 1 994 848 432 240 80
        10 2 974 954 448 316 79
        12 2 978 984 430 300 104
        20 2 978 996 418 312 126
    - text: Rogue, Rank 6
      inputs: "1051fbf80784"
      figures: |
        6 1 1000 122 2 0 11
        8 1 1000 168 0 0 16
        8 3 1000 382 2 0 15
        10 4 1000 671 10 2 22
    - text: Rogue, Rank 8
      inputs: "d16ad6ec01ea"
      figures: |
        8 1 1000 186 10 4 16
        10 2 1000 488 15 3 23
        12 3 1000 755 20 6 29
        12 4 1000 802 22 6 29
    - text: Rogue, Rank 10
      inputs: "1b03b4cc6b63"
      figures: |
        10 1 1000 296 24 6 24
        10 2 1000 488 15 3 23
        12 3 1000 755 20 6 29
        20 3 1000 848 20 8 35
    - text: Trezlya, Rank 12
      inputs: "43499f14e4a4"
      figures: |
        12 1 1000 555 92 37 44
        12 2 1000 770 108 47 49
        20 2 1000 876 57 26 61
        20 3 996 948 122 81 69
    - text: Upior, Rank 10
      inputs: "80c7e6f9d5b3"
      figures: |
        10 1 1000 328 28 8 39
        10 2 1000 594 33 14 43
        20 2 1000 820 34 14 62
        20 3 1000 925 66 34 68
    - text: Wirwalf, Rank 12
      inputs: "a4e84be86cdf"
      figures: |
        12 1 1000 734 202 93 38
        12 2 998 852 175 82 38
        20 2 999 910 96 48 46
        20 3 998 945 114 68 46
