combat: {description: 'The way of the soldier: heavy weapons, heavy armor and hard work.'}
stealth: {description: 'The way of the scout and the rogue: sharp eyes, light feet and a ready tongue.'}
magic: {description: 'The way of the scholar: the schools of spellcraft, and the arts of the study.'}
