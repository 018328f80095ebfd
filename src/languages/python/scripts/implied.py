from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
import bisect, collections, copy, datetime, functools, heapq, io, itertools
import json, math, operator, os, random, re, statistics, string, sys
from typing import *
